// The Cesar debugger: its panes, its commands, their shortcuts and its options.

import { onTap } from "../lib/action.js";
import { dataIn, find, findAll, text } from "../lib/dom.js";
import { startPage } from "../lib/page.js";
import { followPc, mount as mountCode } from "./code.js";
import { focusKeyboard, mount as mountConsole } from "./console.js";
import { mount as mountEditor } from "./editor.js";
import { downloadSource, mount as mountFiles, openFirstFile } from "./files.js";
import { mount as mountGoingBack } from "./going-back.js";
import { mount as mountInspect } from "./inspect.js";
import { mount as mountKeeping } from "./keeping.js";
import { ignoreDoubledEnter, shortcutOf } from "./keys.js";
import { keepMachineCurrent, tell } from "./link.js";
import { mount as mountMachine } from "./machine.js";
import { announce, notify, on, setup, view } from "./model.js";
import { mount as mountOptions } from "./options.js";
import { mount as mountOverlays } from "./overlays.js";

/** @param {HTMLElement} root */
function mount(root) {
  Object.assign(setup, dataIn("#setup", root));
  mountKeeping(root);
  keepMachineCurrent();
  drawOncePerFrame();
  ignoreDoubledEnter(root);
  mountEditor(root);
  mountCode(root);
  mountConsole(root);
  mountFiles(root);
  mountOverlays(root);
  mountGoingBack(root);
  mountMachine(root);
  mountInspect(root);
  mountOptions(root);
  mountCommands(root);
  openFirstFile();
}

function drawOncePerFrame() {
  let waiting = false;
  on("outdated", () => {
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() => {
      waiting = false;
      announce("draw");
    });
  });
}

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
    if (button || shortcut === "Ctrl+S") event.preventDefault();
    if (button) command(button);
    else if (shortcut === "Ctrl+S") downloadSource();
  });

  on("draw", () => {
    const running = Boolean(view.now?.running);
    find("#run", root).classList.toggle("running", running);
    find("#run span", root).textContent = text(running ? "pause" : "run");
    // Not `disabled`, which would drop the focus of whoever holds Enter on Step.
    for (const button of buttons) button.ariaDisabled = String(isFutile(button.id));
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
  if (name === "run") focusKeyboard();
}

startPage(mount);
