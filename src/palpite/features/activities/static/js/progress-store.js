// Chooses where a student's progress is kept.

import { onTap } from "#web/js/action.js";
import { find } from "#web/js/dom.js";
import { storedInBrowser } from "./browser-storage.js";
import { keepInSight } from "./frame.js";
import { findLms } from "./lms.js";
import { readProgress } from "./progress.js";
import { ScormStore } from "./scorm.js";
import { showScreen } from "./screens.js";

const LONG_PAUSE_MS = 5 * 60_000;

/**
 * @param {Activity} activity
 * @param {() => void} onChange For when another tab has played.
 * @returns {ProgressStore}
 */
export function progressStoreFor(activity, onChange) {
  const lms = findLms();
  if (lms) return inMoodle(lms, activity);
  const kept = storedInBrowser(`palpite:activity:${activity.id}`, onChange);
  return {
    place: "browser",
    studentName: "",
    load: () => readProgress(activity, kept.load()),
    save: kept.save,
  };
}

/**
 * @param {import("./lms.js").Lms} lms
 * @param {Activity} activity
 */
function inMoodle(lms, activity) {
  const store = new ScormStore(lms, activity, () => {
    find("#not-sent").hidden = false;
  });
  addEventListener("offline", () => store.checkConnection());
  addEventListener("beforeunload", (event) => {
    if (store.hasUnsentAnswers) event.preventDefault();
  });
  // Back brings a page whose link to Moodle was closed.
  addEventListener("pageshow", ({ persisted }) => persisted && lms.reload());
  if (frameElement) keepInSight(frameElement);
  if (store.place === "moodle") stopWhenStale(store, lms, activity);
  addEventListener("pagehide", () => store.leave()); // After the check for a long pause.
  return store;
}

/**
 * Moodle keeps whatever was saved last, so a page that was left open would lower a later grade.
 * Another tab says that it has opened. Another device cannot, so a long pause is taken for one.
 * @param {ScormStore} store
 * @param {import("./lms.js").Lms} lms
 * @param {Activity} activity
 */
function stopWhenStale(store, lms, activity) {
  function stop() {
    if (store.place !== "moodle" || store.isBehind || store.load()?.word === null) return;
    store.stop();
    find("button", showScreen("stale")).focus();
  }

  const tabs = new BroadcastChannel(`palpite:${activity.id}:${location.pathname}`);
  tabs.postMessage("opened");
  tabs.addEventListener("message", stop);
  let lastSeen = Date.now();
  for (const name of ["keydown", "pointerdown", "pagehide"]) {
    const look = () => {
      if (Date.now() - lastSeen > LONG_PAUSE_MS) stop();
      lastSeen = Date.now();
    };
    addEventListener(name, look, { capture: true });
  }
  onTap(find("#stale"), "button", lms.reload);
}
