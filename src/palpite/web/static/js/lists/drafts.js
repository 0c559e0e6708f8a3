// Unsaved work, which outlives a reload, Back and a switch of language. It is kept for this tab
// alone, so the next person at a school's computer does not see the answers.

/** @type {Map<string, unknown>} Those that the browser would not store. */
const unstored = new Map();

/** @param {string} name */
function keyOf(name) {
  return `palpite:draft:${location.pathname}${name}`;
}

/**
 * @param {string} name
 * @returns {any}
 */
export function recallDraft(name) {
  if (unstored.has(name)) return unstored.get(name);
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {object} draft
 */
export function keepDraft(name, draft) {
  forgetDraft(name);
  try {
    const json = JSON.stringify(draft, (_, value) => (value instanceof Blob ? undefined : value));
    sessionStorage.setItem(keyOf(name), json);
  } catch {
    unstored.set(name, draft);
    addEventListener("beforeunload", askBeforeLeaving);
  }
}

/** @param {string} name */
export function forgetDraft(name) {
  unstored.delete(name);
  try {
    sessionStorage.removeItem(keyOf(name));
  } catch {}
}

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  if (unstored.size === 0) return;
  event.preventDefault();
  event.returnValue = "yes"; // Older browsers ask only if it is set.
}
