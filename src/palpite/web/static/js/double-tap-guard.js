// When the screen changes under a finger, the next tap there was meant for what is gone.
// So for a moment a small invisible overlay lies where the last tap fell, and takes it.

import { find } from "./dom.js";
import { recall, remember } from "./storage.js";

export const DOUBLE_TAP_MS = 500;
const READING_MS = 1000;
const KEY = "palpite:last tap";
const PAGE_LOAD_MS = 10_000;

/** @type {{x: number, y: number, at: number} | null} */
let lastTap = null;
let timer = 0;

/** @param {HTMLElement} root */
export function mount(root) {
  root.addEventListener("pointerdown", ({ clientX, clientY, target }) => {
    // A key is meant to be tapped twice.
    const isKey = /** @type {Element} */ (target).closest("[data-key]");
    lastTap = isKey ? null : { x: clientX, y: clientY, at: Date.now() };
  });
  root.addEventListener("keydown", () => {
    lastTap = null;
  });
  // It must not take the focus from a field either.
  find("#double-tap-guard", root).addEventListener("mousedown", (event) => event.preventDefault());

  // The tap that brought this page may have a second half.
  addEventListener("pagehide", () => remember(KEY, lastTap));
  lastTap = recall(KEY, lastTap);
  if (lastTap && Date.now() - lastTap.at < PAGE_LOAD_MS) screenChanged();
  else lastTap = null;
}

/** Each action ends with this. Call it too when the screen changes by itself. */
export function screenChanged() {
  if (!lastTap) return;
  const overlay = find("#double-tap-guard");
  // An open dialog covers all that is outside it.
  (document.activeElement?.closest("dialog[open]") ?? document.body).append(overlay);
  overlay.style.left = `${lastTap.x}px`;
  overlay.style.top = `${lastTap.y}px`;
  overlay.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => {
    overlay.hidden = true;
  }, DOUBLE_TAP_MS);
}

/** @param {HTMLElement} ending It lies where the keys were, and a finger may be on its way. */
export function holdTaps(ending) {
  ending.classList.add("arriving");
  setTimeout(() => ending.classList.remove("arriving"), READING_MS);
}
