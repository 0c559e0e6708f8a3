import { find, findAll } from "#web/js/dom.js";
import { screenChanged } from "#web/js/double-tap-guard.js";

/**
 * Show one of the page's screens, such as "start".
 * @param {string} name
 * @returns {HTMLElement}
 */
export function showScreen(name) {
  const shown = find(`main > #${name}`);
  // Only a reload leads away from that one.
  if (shown.hidden && document.body.dataset.screen !== "stale") {
    for (const screen of findAll("main > section")) screen.hidden = screen !== shown;
    document.body.dataset.screen = name;
    shown.focus({ preventScroll: true });
    scrollTo(0, 0);
    screenChanged();
  }
  return shown;
}

/** @param {HTMLElement} field On a phone, a focused field would bring up the keyboard unasked. */
export function focusForTyping(field) {
  if (!matchMedia("(pointer: coarse)").matches) field.focus({ preventScroll: true });
}
