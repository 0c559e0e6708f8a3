// Forca on the screen: every letter is a move.

import { onSubmit } from "#web/js/action.js";
import { element, find, findAll, measure, text } from "#web/js/dom.js";
import { letterKeys } from "#web/js/keyboard.js";
import { labelsOf } from "./labels.js";

const LONGEST_LINE = 20;

/** @type {Stage<ForcaView>} */
export function mount(root, move) {
  /** @type {HTMLDialogElement} */
  const wholeWord = find("#whole-word", root);
  /** @type {HTMLFormElement} */
  const form = find("form", wholeWord);
  wholeWord.addEventListener("close", () => form.reset());
  onSubmit(form, async (fields) => {
    await move({ word: String(fields.get("word")) });
    wholeWord.close();
    find("#ending", root).focus();
  });
  measure(find(".puzzle", root));
  return {
    draw: (view, before) => draw(root, view, before),
    // The last letter again is a double tap, and no mistake.
    press: (key, view) =>
      key.length === 1 && key !== Object.keys(view.keys).at(-1) && move({ letter: key }),
  };
}

/**
 * @param {HTMLElement} root
 * @param {ForcaView} view
 * @param {ForcaView | null} before
 */
function draw(root, view, before) {
  find("#hits", root).textContent = String(view.hits);
  find("#errors", root).textContent = `${view.errors}/${view.max_errors}`;
  find("#label", root).replaceChildren(...labelsOf(view));
  find("#label", root).hidden = !view.labels?.length;
  find("#hint-again", root).textContent = view.hint;
  find("#so-far", root).textContent = view.slots.map((slot) => slot ?? "*").join("");
  for (const part of findAll("#stage [data-error]", root)) {
    part.classList.toggle("spent", Number(part.dataset.error) <= view.errors);
  }
  for (const [letter, key] of letterKeys(root)) {
    const mark = view.keys[letter];
    key.setAttribute("aria-label", mark ? `${letter}: ${text(`letter-${mark}`)}` : letter);
    if (mark) key.dataset.state = mark;
    else delete key.dataset.state;
  }
  drawWord(root, view, before);
  find("#announcement", root).textContent = before ? describeMove(view, before) : "";
}

/**
 * @param {HTMLElement} root
 * @param {ForcaView} view
 * @param {ForcaView | null} before
 */
function drawWord(root, view, before) {
  const answer = [...(view.answers?.[0] ?? "")];
  const terms = [element("span", { class: "term" })];
  for (const [place, slot] of view.slots.entries()) {
    if (slot === " ") {
      terms.push(element("span", { class: "term" }));
      continue;
    }
    const cell = element("span", { class: "slot" }, slot ?? answer[place] ?? "*");
    if (slot === null) cell.classList.add(view.answers ? "missed" : "masked");
    else if (/\p{Lu}/u.test(slot)) cell.classList.add("found");
    if (before && slot !== before.slots[place]) cell.classList.add("fresh");
    terms[terms.length - 1].append(cell);
  }
  // Words stay whole, and a long phrase takes about three lines.
  const span = Math.max(view.slots.length / 2.5, ...terms.map((term) => term.childElementCount));
  const word = find("#word", root);
  word.style.setProperty("--span", String(Math.min(span, LONGEST_LINE)));
  word.setAttribute("aria-label", describeWord(view));
  word.replaceChildren(...terms);
}

/** @param {ForcaView} view */
function describeWord({ slots }) {
  const spelt = slots.map((slot) => (slot === " " ? text("space") : (slot ?? text("blank"))));
  return text("word", { letters: spelt.join(", ") });
}

/**
 * @param {ForcaView} view
 * @param {ForcaView} before
 */
function describeMove(view, before) {
  const letter = Object.keys(view.keys).find((key) => !before.keys[key]);
  if (!letter) return "";
  const errors = text("errors", { errors: view.errors, limit: view.max_errors });
  const outcome = view.errors > before.errors ? errors : describeWord(view);
  return `${letter}: ${text(`letter-${view.keys[letter]}`)}. ${outcome}`;
}
