// Unsaved work, which outlives a reload, Back and a switch of language.

import { keepInTab, recallFromTab } from "../lib/tab.js";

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
  return unstored.get(name) ?? recallFromTab(keyOf(name));
}

/**
 * @param {string} name
 * @param {object} draft
 */
export function keepDraft(name, draft) {
  unstored.delete(name);
  if (keepInTab(keyOf(name), draft)) return;
  unstored.set(name, draft);
  addEventListener("beforeunload", askBeforeLeaving);
}

/** @param {string} name */
export function forgetDraft(name) {
  unstored.delete(name);
  keepInTab(keyOf(name), null);
}

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  if (unstored.size === 0) return;
  event.preventDefault();
  event.returnValue = "yes"; // Older browsers ask only if it is set.
}
