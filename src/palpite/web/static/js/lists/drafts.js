// Unsaved work. It outlives a reload, Back and a switch of language, but not its tab.

import { keepInTab, recallFromTab } from "../lib/tab.js";

/** @type {Set<string>} The names of the drafts that this page has shown. */
const unsaved = new Set();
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
  const draft = unstored.get(name) ?? recallFromTab(keyOf(name));
  if (draft) unsaved.add(name);
  return draft;
}

/**
 * @param {string} name
 * @param {object} draft
 */
export function keepDraft(name, draft) {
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
