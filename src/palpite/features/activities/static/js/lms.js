// Talking to Moodle, or to any other host of SCORM 1.2 packages.

const PATIENCE_MS = 8000;
const SERVER_ERROR = 500;

/**
 * @typedef {object} Api
 * @property {(nothing: "") => unknown} LMSInitialize
 * @property {(nothing: "") => unknown} LMSCommit
 * @property {(nothing: "") => unknown} LMSFinish
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 */

/** @typedef {ReturnType<typeof lmsOf>} Lms */

/** @returns {Lms | null} It is on a window around this one, or around the one that opened it. */
export function findLms() {
  for (const first of [window, top?.opener]) {
    for (let each = first; each; each = each.parent === each ? null : each.parent) {
      try {
        if (each.API?.LMSInitialize) return lmsOf(each.API, each);
      } catch {} // A window of another site may not be looked at.
    }
  }
  return null;
}

/**
 * @param {Api} api
 * @param {Window} host
 */
function lmsOf(api, host) {
  api.LMSInitialize("");
  return {
    /** @param {string} name */
    get: (name) => String(api.LMSGetValue(name) ?? ""),
    /** @param {Record<string, string>} values */
    set(values) {
      for (const [name, value] of Object.entries(values)) api.LMSSetValue(name, value);
    },
    commit: () => String(api.LMSCommit("")) === "true",
    finish: () => api.LMSFinish(""),
    /** Moodle reads what it has stored only when its page loads. */
    reload: () => host.location.reload(),
    isInReach,
  };
}

/** With no connection, Moodle says that it has saved and has not. So this page is asked for too. */
async function isInReach() {
  if (!location.protocol.startsWith("http")) return true; // An app keeps it all on the device.
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const { signal } = patience;
  // To a student whose session has ended, Moodle answers with a redirect.
  const asking = fetch(location.href, {
    method: "HEAD",
    cache: "no-store",
    redirect: "error",
    signal,
  });
  return asking.then(({ status }) => status < SERVER_ERROR).catch(() => false);
}

/** @param {string} timespan As SCORM writes a duration, such as "01:02:03". */
export function secondsIn(timespan) {
  const [hours, minutes, seconds] = timespan.split(":").map(Number);
  return Math.round(hours * 3600 + minutes * 60 + seconds) || 0;
}
