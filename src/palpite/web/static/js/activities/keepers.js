// Chooses where a student's progress is kept.

import { find } from "../lib/dom.js";
import { keepInSight } from "./frame.js";
import { keptInBrowser } from "./keeping.js";
import { readProgress } from "./progress.js";
import { findLms, ScormKeeper } from "./scorm.js";

/**
 * @param {Activity} activity
 * @param {() => void} onChange For when another tab has played.
 * @returns {Keeper}
 */
export function keeperFor(activity, onChange) {
  const lms = findLms(window);
  if (lms) return inMoodle(lms, activity);
  const kept = keptInBrowser(`palpite:activity:${activity.id}`, onChange);
  return {
    place: "browser",
    studentName: "",
    load: () => readProgress(activity, kept.load()),
    save: kept.save,
  };
}

/**
 * @param {import("./scorm.js").Lms} lms
 * @param {Activity} activity
 */
function inMoodle(lms, activity) {
  const keeper = new ScormKeeper(lms, activity, (succeeded) => {
    find("#not-sent").hidden = succeeded && navigator.onLine;
  });
  addEventListener("online", () => keeper.sendAgain());
  addEventListener("pagehide", () => keeper.finish());
  // Back brings a page whose link to Moodle was closed.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  if (frameElement) keepInSight(frameElement);
  return keeper;
}
