// The display and the keyboard of the machine being debugged.

import { mount as mountDisplay } from "../cesar/display.js";
import { KEY_CODES } from "../cesar/key-codes.js";
import { find, findAll, text } from "../lib/dom.js";
import { tell } from "./link.js";
import { on, setup, view } from "./model.js";

/** @type {Record<string, string>} */
const SIGNS = { "\r": "↵", "\b": "←", "\x1b": "␛", " ": "␣" };

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {HTMLInputElement} */
  const field = find("#typing", root);

  const drawDisplay = mountDisplay(root);

  function drain() {
    if (field.value) type(field.value);
    field.value = "";
  }
  // Characters are read from the field, where the browser joins a dead key to its letter.
  field.addEventListener("compositionend", drain);
  field.addEventListener("input", (event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing)) drain();
  });
  field.addEventListener("keydown", (event) => {
    if (!(event.key in KEY_CODES) || event.isComposing) return;
    event.preventDefault();
    type(KEY_CODES[event.key]);
  });
  for (const key of findAll(".typing [data-key]", root)) {
    key.addEventListener("click", () => type(KEY_CODES[String(key.dataset.key)]));
  }
  find("#queued", root).addEventListener("click", () => tell({ type: "drop_keys" }));

  on("draw", () => {
    if (!view.now) return;
    const { display, queued, lostKeys } = view.now;
    drawDisplay(display);
    find("#readout", root).textContent = display;
    const keys = Array.from(queued, (key) => SIGNS[key] ?? key).join("");
    find("#queued", root).hidden = !keys;
    find("#queued", root).textContent = `× ${text("queued", { keys })}`;
    find("#lost", root).textContent = lostKeys ? text("lostKeys", { count: lostKeys }) : "";
  });
}

/** On a phone, this would bring up the system's keyboard over the program. */
export function focusKeyboard() {
  if (!matchMedia("(pointer: coarse)").matches) find("#typing").focus({ preventScroll: true });
}

/** @param {string} keys */
function type(keys) {
  tell({ type: "keys", keys: [...keys].slice(0, setup.limits.keys).join("") });
}
