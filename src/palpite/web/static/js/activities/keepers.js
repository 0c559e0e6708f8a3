// Chooses where a student's progress is kept.

import { find } from "../lib/dom.js";
import { keptInBrowser } from "./keeping.js";
import { readProgress } from "./progress.js";
import { findLms, ScormKeeper } from "./scorm.js";

// In pixels.
const PHONE_WIDTH = 700;
const MOODLES_BAR = 61;
const MOODLES_BUTTONS = 160;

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
  if (frameElement && parent.innerWidth < PHONE_WIDTH) fitToThePhone();
  return keeper;
}

/** Moodle's frame is taller than a phone, whose screen has a bar above and buttons below. */
function fitToThePhone() {
  const { dataset, style } = document.documentElement;
  dataset.framed = "yes";
  style.setProperty("--in-sight", `${parent.innerHeight - MOODLES_BAR - MOODLES_BUTTONS}px`);
  const scrollToTheFrame = () =>
    parent.scrollBy(0, Number(frameElement?.getBoundingClientRect().top) - MOODLES_BAR);
  new MutationObserver(scrollToTheFrame).observe(document.body, {
    attributeFilter: ["data-screen"],
  });
}
