// Using the whole screen, and the teacher's keys.

import { findAll } from "#web/js/dom.js";

const FITTED = "#match :is(.hint, .word, .team-name), #podium :is(b, .missed), .flashcard > *";
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3];

/** @param {boolean} [wanted] It may be refused, as on an iPhone or in a frame. */
export function toggleFullScreen(wanted = !document.fullscreenElement) {
  if (wanted) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen?.();
}

/** Each text is as large as it can be and still fit. */
export function fitToScreen() {
  for (const box of findAll(FITTED)) {
    for (const scale of SCALES) {
      box.style.setProperty("--scale", String(scale));
      if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) break;
    }
  }
}

/**
 * A key presses the button in sight that names it in `aria-keyshortcuts`.
 * @param {HTMLElement} root
 */
export function listenForShortcuts(root) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const name = nameOf(event);
    const isForAButton = name === "Space" && document.activeElement?.matches("button, a");
    if (isForAButton || event.repeat || root.querySelector("dialog[open]")) return;
    const button = findAll("[aria-keyshortcuts]", root).find(
      (each) => each.offsetParent && each.getAttribute("aria-keyshortcuts") === name,
    );
    if (!button) return;
    event.preventDefault();
    button.click();
  }
  document.addEventListener("keydown", press, { capture: true });
}

/** @param {KeyboardEvent} event A digit goes by its key, whose shifted sign varies by country. */
function nameOf({ key, code, ctrlKey, altKey, metaKey, shiftKey }) {
  const isAltGr = ctrlKey && altKey; // Which is how a Brazilian laptop types a question mark.
  if ((ctrlKey && !isAltGr) || metaKey) return `Control+${key.toUpperCase()}`;
  if (code.startsWith("Digit")) return (shiftKey ? "Shift+" : "") + code.slice("Digit".length);
  return key === " " ? "Space" : key;
}
