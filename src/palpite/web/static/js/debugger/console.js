// The display and the keyboard of the machine being debugged.

import { drawDisplay } from "../cesar/display.js";
import { find, text } from "../lib/dom.js";
import { tell } from "./link.js";
import { on, view } from "./model.js";
import { onPick } from "./rows.js";

/** @type {Record<string, string>} */
const CODES = { Enter: "\n", Backspace: "\b", Escape: "\x1b" };
/** @type {Record<string, string>} */
const SIGNS = { "\r": "↵", "\b": "←", "\x1b": "␛", " ": "␣" };
const MOST_KEYS = 1000;

/** @type {HTMLInputElement} */
const field = find("#typing");

// Characters are read from the field, where the browser joins a dead key to its letter.
field.addEventListener("compositionend", drain);
field.addEventListener(
  "input",
  (event) => /** @type {InputEvent} */ (event).isComposing || drain(),
);
field.addEventListener("keydown", (event) => {
  if (!(event.key in CODES) || event.isComposing) return;
  event.preventDefault();
  type(CODES[event.key]);
});
onPick(find(".typing"), "key", ({ key }) => type(CODES[String(key)]));
find("#queued").addEventListener("click", () => tell({ type: "drop_keys" }));

on("draw", () => {
  if (!view.now) return;
  const { display, queued, lostKeys } = view.now;
  drawDisplay(display);
  find("#readout").textContent = display;
  const keys = Array.from(queued, (key) => SIGNS[key] ?? key).join("");
  find("#queued").hidden = !keys;
  find("#queued").textContent = `× ${text("queued", { keys })}`;
  find("#lost").textContent = lostKeys ? text("lostKeys", { count: lostKeys }) : "";
});

/** On a phone, this would bring up the system's keyboard over the program. */
export function focusKeyboard() {
  if (!matchMedia("(pointer: coarse)").matches) field.focus({ preventScroll: true });
}

function drain() {
  if (field.value) type(field.value);
  field.value = "";
}

/** @param {string} keys */
function type(keys) {
  tell({ type: "keys", keys: [...keys].slice(0, MOST_KEYS).join("") });
}
