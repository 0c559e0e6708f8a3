// Reading the computer's keyboard.

import { DOUBLE_TAP_MS } from "../lib/shield.js";

/** @param {KeyboardEvent} event Gives its name as the help does: `Shift+F8`, `Ctrl+S`. */
export function shortcutOf({ ctrlKey, metaKey, altKey, shiftKey, key = "" }) {
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"];
  const name = key.length === 1 ? key.toUpperCase() : key; // Whatever Caps Lock made of it.
  return [...held.filter(Boolean), name].join("+");
}

/**
 * A dialog that closes gives the focus back to what opened it, and one that opens takes it. An
 * Enter that is doubled or held would go on to press whatever has the focus then.
 * @param {HTMLElement} root
 */
export function ignoreDoubledEnter(root) {
  /** @type {{dialog: Element | null, at: number} | null} */
  let last = null;
  root.addEventListener("keydown", (event) => {
    const dialog = root.querySelector("dialog[open]");
    if (event.key !== "Enter") last = null;
    else if (last && last.dialog !== dialog && (event.repeat || isRecent(last.at))) {
      event.preventDefault();
    } else last = { dialog, at: Date.now() };
  });
  for (const other of ["pointerdown", "input"]) {
    root.addEventListener(other, () => {
      last = null;
    });
  }
}

/** @param {number} moment */
function isRecent(moment) {
  return Date.now() - moment < DOUBLE_TAP_MS;
}
