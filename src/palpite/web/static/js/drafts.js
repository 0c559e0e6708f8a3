// Unsaved work. It outlives a reload, Back and a switch of language, but not its tab.

import { forgetInTab, keepInTab, recall, recallFromTab, remember } from "./storage.js";

const KEY_START = "palpite:draft:";
/** When somebody last left this browser or erased their data. Earlier drafts were theirs. */
const LEFT_AT_KEY = "palpite:left at";

/** @type {Set<string>} The names of the drafts that this page has shown. */
const unsaved = new Set();
/** @type {Map<string, unknown>} Those that the browser would not store. */
const unstored = new Map();
/** @type {Map<string, unknown>} Likewise, of `keepForThisVisit`. */
const unstoredValues = new Map();

/** @param {string} name */
function keyOf(name) {
  return KEY_START + name;
}

/**
 * @param {string} name
 * @returns {any}
 */
export function recallDraft(name) {
  forgetDraftsOfWhoeverLeft();
  const draft = unstored.get(name) ?? recallFromTab(keyOf(name));
  if (draft) unsaved.add(name);
  return draft;
}

/**
 * @param {string} name
 * @param {object} draft
 */
export function keepDraft(name, draft) {
  forgetDraftsOfWhoeverLeft();
  unsaved.add(name);
  unstored.delete(name);
  if (!keepInTab(keyOf(name), draft)) unstored.set(name, draft);
}

/** @param {string} name */
export function forgetDraft(name) {
  unsaved.delete(name);
  unstored.delete(name);
  keepInTab(keyOf(name), null);
}

/**
 * What is no unsaved work, but must not be found by whoever uses this browser next.
 * @param {string} name
 * @param {unknown} value
 */
export function keepForThisVisit(name, value) {
  forgetDraftsOfWhoeverLeft();
  if (!keepInTab(keyOf(name), value)) unstoredValues.set(name, value);
}

/**
 * @param {string} name
 * @returns {any}
 */
export function recallFromThisVisit(name) {
  forgetDraftsOfWhoeverLeft();
  return recallFromTab(keyOf(name)) ?? unstoredValues.get(name);
}

/** Every tab then forgets its drafts. */
export function noteLeaving() {
  remember(LEFT_AT_KEY, Date.now());
  forgetAllDrafts();
}

/** A page that is open in another tab, or comes back with Back, must not go on showing things. */
export function reloadOnceSomebodyLeaves() {
  const known = recall(LEFT_AT_KEY, 0);
  for (const event of ["storage", "pageshow"]) {
    addEventListener(event, () => {
      if (recall(LEFT_AT_KEY, 0) === known) return;
      forgetAllDrafts();
      location.reload();
    });
  }
}

function forgetDraftsOfWhoeverLeft() {
  const leftAt = recall(LEFT_AT_KEY, 0);
  if (leftAt === (recallFromTab(LEFT_AT_KEY) ?? 0)) return;
  forgetInTab(KEY_START);
  keepInTab(LEFT_AT_KEY, leftAt);
}

function forgetAllDrafts() {
  unsaved.clear();
  unstored.clear();
  unstoredValues.clear();
  forgetInTab(KEY_START);
}

/** A page cannot tell closing from the browser's own Reload or Back, so those ask too. */
export function askBeforeLosingDrafts() {
  let staysInTheTab = false;
  // Older browsers lack `navigation`, and so ask even before they follow a link.
  window.navigation?.addEventListener("navigate", ({ destination, downloadRequest }) => {
    staysInTheTab = !destination.sameDocument && downloadRequest === null;
  });
  addEventListener("beforeunload", (event) => {
    const atRisk = staysInTheTab ? unstored : unsaved;
    staysInTheTab = false;
    if (atRisk.size === 0) return;
    event.preventDefault();
    event.returnValue = "yes"; // Older browsers ask only if it is set.
  });
}
