// The end screen, which takes the keyboard's place under the finished game.

import { onTap, screenChanged } from "../lib/action.js";
import { mount as mountCopy } from "../lib/copy.js";
import { element, find, openDialog, text } from "../lib/dom.js";
import { shareText } from "./share.js";

const MOST_ROWS_SHOWN = 11;

/**
 * @template {View} V
 * @param {HTMLElement} root
 * @param {import("./share.js").Summarise<V>} summarise
 * @returns {(view: V) => void} Shows a game.
 */
export function mount(root, summarise) {
  /** @type {V} */
  let shown;
  mountCopy(root);
  onTap(root, "#share", () => {
    const highContrast = document.documentElement.dataset.contrast === "high";
    const address = location.origin + location.pathname;
    offerText(root, shareText(shown, summarise, { highContrast, address }));
  });
  return (view) => {
    shown = view;
    draw(root, view);
  };
}

/**
 * @param {HTMLElement} root
 * @param {string} message
 */
function offerText(root, message) {
  /** @type {HTMLTextAreaElement} */
  const field = find("#sharing textarea", root);
  field.value = message;
  field.rows = Math.min(message.split("\n").length, MOST_ROWS_SHOWN);
  find("#sharing [role=status]", root).textContent = "";
  openDialog("#sharing", root);
  find("#sharing .copy", root).focus();
}

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
function draw(root, view) {
  const { entries, status } = view;
  const answers = view.answers ?? [];
  find("#play-screen", root).dataset.status = status;
  find("#controls", root).hidden = status !== "playing";
  find("#ending", root).hidden = status === "playing";
  find("#meanings", root).classList.toggle("several", answers.length > 1);
  find("#meanings", root).replaceChildren(
    ...answers.flatMap((answer, index) => meaning(answer, entries?.[index], view)),
  );
  if (status === "playing") return;
  screenChanged();
  find("#result", root).textContent = text(status);
  // Not on a button: a second Enter would start a new game before the result was read.
  find("#ending", root).focus({ preventScroll: true });
}

/**
 * @param {string} answer
 * @param {Entry | undefined} entry
 * @param {View} view
 */
function meaning(answer, entry, view) {
  const lines = [element("dt", {}, answer), element("dd", {}, entry?.hint ?? entry?.topic ?? "")];
  if (entry?.translation && entry.translation !== entry.word) {
    const label = view.language === "pt" ? "inEnglish" : "inPortuguese";
    lines.push(element("dd", { class: "translation" }, text(label, { word: entry.translation })));
  }
  return lines;
}
