// The Cesar debugger, and what drives its machine: commands, shortcuts, options and the keyboard.

import { onTap } from "#web/js/action.js";
import { dataIn, find, findAll, text } from "#web/js/dom.js";
import { DOUBLE_TAP_MS } from "#web/js/double-tap-guard.js";
import { onTyped } from "#web/js/keyboard.js";
import { startPage } from "#web/js/page.js";
import { mount as mountAutosave } from "./autosave.js";
import { keepMachineCurrent, tell } from "./connection.js";
import { downloadSource, mount as mountFiles, openFirstFile } from "./files.js";
import { mount as mountInspect } from "./inspect.js";
import { KEY_CODES } from "./key-codes.js";
import { changed, notify, on, project, setup, view } from "./model.js";
import { mount as mountPanes } from "./panes.js";
import { followPc, mount as mountProgram } from "./program.js";

// Options that were stored with no list of silenced warnings chose among these alone.
const FIRST_WARNINGS = ["stack", "code_write", "stray", "pending"];

startPage((root) => {
  Object.assign(setup, dataIn("#setup", root));
  mountAutosave(root);
  keepMachineCurrent();
  ignoreDoubledEnter(root);
  mountProgram(root);
  mountKeyboard(root);
  mountFiles(root);
  mountPanes(root);
  mountInspect(root);
  mountOptions(root);
  mountCommands(root);
  openFirstFile();
});

/** @param {HTMLElement} root */
function mountCommands(root) {
  const buttons = findAll("[data-command]", root);
  // Run becomes Pause under the finger. The others are meant to be pressed again and again.
  onTap(root, "#run", command);
  for (const button of buttons) {
    if (button.id !== "run") button.addEventListener("click", () => command(button));
  }

  document.addEventListener("keydown", (event) => {
    if (root.querySelector("dialog[open]")) return;
    const shortcut = shortcutOf(event);
    const button = buttons.find((each) => each.getAttribute("aria-keyshortcuts") === shortcut);
    if (button) command(button);
    else if (shortcut === "Ctrl+S") downloadSource();
    // The browser's own search sees only the lines that are in sight.
    else if (shortcut === "Ctrl+F" && !find("#editor").hidden) find("[data-edit=find]").click();
    else return;
    event.preventDefault();
  });

  on("draw", () => {
    const running = Boolean(view.now?.running);
    find("#run", root).classList.toggle("running", running);
    find("#run span", root).textContent = text(running ? "pause" : "run");
    // Not `disabled`, which would drop the focus of whoever holds Enter on Step.
    for (const button of buttons) button.setAttribute("aria-disabled", String(isFutile(button.id)));
  });
}

/** @param {string} name Of a command. */
function isFutile(name) {
  if (view.build !== "built") return view.build === "failed";
  if (name === "back" || name === "rewind") return !view.now?.canGoBack;
  return name !== "reset" && Boolean(view.now?.halted);
}

/** @param {HTMLElement} button */
function command(button) {
  if (view.build === "failed") return;
  const name = button.id === "run" && view.now?.running ? "pause" : button.id;
  notify("");
  followPc();
  tell({ type: "command", name });
  // On a phone, the focus would bring up the system's keyboard over the program.
  if (name !== "run" || matchMedia("(pointer: coarse)").matches) return;
  find("#typing").focus({ preventScroll: true });
}

/** @param {HTMLElement} root */
function mountOptions(root) {
  /** @type {HTMLFormElement} */
  const form = find("#options", root);
  /** @type {HTMLInputElement[]} */
  const warnings = findAll("[name=mistakes]", root);

  function read() {
    project.options = {
      speed: Number(form.speed.value),
      official: form.official.checked,
      mistakes: warnings.filter((box) => box.checked).map((box) => box.value),
      silenced: warnings.filter((box) => !box.checked).map((box) => box.value),
    };
  }

  if (project.options) {
    const { speed, official, mistakes, silenced } = project.options;
    const off = silenced ?? FIRST_WARNINGS.filter((name) => !mistakes.includes(name));
    form.speed.value = speed;
    form.official.checked = official;
    for (const box of warnings) box.checked = !off.includes(box.value);
  }
  read();
  root.addEventListener("change", ({ target }) => {
    if (/** @type {HTMLInputElement} */ (target).form !== form) return;
    read();
    changed("choices");
    tell({ type: "options", ...project.options });
  });
}

/** @param {HTMLElement} root */
function mountKeyboard(root) {
  /** @type {HTMLInputElement} */
  const field = find("#typing", root);

  /** @param {string} keys */
  const type = (keys) =>
    tell({ type: "keys", keys: [...keys].slice(0, setup.limits.keys).join("") });
  onTyped(field, type);
  field.addEventListener("keydown", (event) => {
    // The browser's undo would type a key again, or reach into the editor.
    if (/^Ctrl\+(Shift\+)?[ZY]$/.test(shortcutOf(event))) event.preventDefault();
    if (!(event.key in KEY_CODES) || event.isComposing) return;
    event.preventDefault();
    type(KEY_CODES[event.key]);
  });
  for (const key of findAll(".typing [data-key]", root)) {
    key.addEventListener("click", () => type(KEY_CODES[String(key.dataset.key)]));
  }
  find("#queued", root).addEventListener("click", () => tell({ type: "drop_keys" }));
}

/** @param {KeyboardEvent} event Gives its name as the help does: `Shift+F8`, `Ctrl+S`. */
function shortcutOf({ ctrlKey, metaKey, altKey, shiftKey, key = "" }) {
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"];
  const name = key.length === 1 ? key.toUpperCase() : key; // Whatever Caps Lock made of it.
  return [...held.filter(Boolean), name].join("+");
}

/**
 * A dialog that closes gives the focus back to what opened it, and one that opens takes it. An
 * Enter that is doubled or held would go on to press whatever has the focus then.
 * @param {HTMLElement} root
 */
function ignoreDoubledEnter(root) {
  /** @type {{dialog: Element | null, at: number} | null} */
  let last = null;
  root.addEventListener("keydown", (event) => {
    const dialog = root.querySelector("dialog[open]");
    if (event.key !== "Enter") last = null;
    else if (
      last &&
      last.dialog !== dialog &&
      (event.repeat || Date.now() - last.at < DOUBLE_TAP_MS)
    ) {
      event.preventDefault();
    } else last = { dialog, at: Date.now() };
  });
  for (const other of ["pointerdown", "input"]) {
    root.addEventListener(other, () => {
      last = null;
    });
  }
}
