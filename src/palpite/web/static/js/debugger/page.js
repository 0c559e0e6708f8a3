// The Cesar debugger: its commands, their shortcuts and its options.

import { find, findAll, text } from "../lib/dom.js";
import { followPc } from "./code.js";
import { focusKeyboard } from "./console.js";
import { downloadSource, openFirstFile } from "./files.js";
import "./inspect.js";
import { tell } from "./link.js";
import { changed, notify, on, project, view } from "./model.js";

/** @type {HTMLFormElement} */
const form = find("#options");
const buttons = findAll("[data-command]");

restoreOptions();
openFirstFile();

for (const button of buttons) button.addEventListener("click", () => command(button));

document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]")) return;
  const held = event.ctrlKey || event.metaKey ? "Ctrl+" : event.shiftKey ? "Shift+" : "";
  const shortcut = held + event.key;
  const button = buttons.find((each) => each.getAttribute("aria-keyshortcuts") === shortcut);
  if (button || shortcut === "Ctrl+s") event.preventDefault();
  if (button) command(button);
  else if (shortcut === "Ctrl+s") downloadSource();
});

document.addEventListener("change", ({ target }) => {
  if (/** @type {HTMLInputElement} */ (target).form !== form) return;
  readOptions();
  changed();
  tell({ type: "options", ...project.options });
});

on("draw", () => {
  const { now, build } = view;
  const running = Boolean(now?.running);
  find("#run").classList.toggle("running", running);
  find("#run span").textContent = text(running ? "pause" : "run");
  // Not `disabled`, which would drop the focus of whoever holds Enter on Step.
  for (const button of buttons) {
    const backward = ["back", "rewind"].includes(button.id);
    const futile = backward ? !now?.canGoBack : now?.halted && button.id !== "reset";
    button.ariaDisabled = String(build === "failed" || (build === "built" && Boolean(futile)));
  }
});

/** @param {HTMLElement} button */
function command(button) {
  if (view.build === "failed") return;
  const name = button.id === "run" && view.now?.running ? "pause" : button.id;
  notify("");
  followPc();
  tell({ type: "command", name });
  if (name === "run") focusKeyboard();
}

function restoreOptions() {
  if (project.options) {
    const { speed, official, mistakes } = project.options;
    form.speed.value = speed;
    form.official.checked = official;
    for (const box of form.mistakes) box.checked = mistakes.includes(box.value);
  }
  readOptions();
}

function readOptions() {
  const fields = new FormData(form);
  project.options = {
    speed: Number(fields.get("speed")),
    official: fields.has("official"),
    mistakes: fields.getAll("mistakes").map(String),
  };
}
