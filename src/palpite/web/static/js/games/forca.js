// The Forca page: every letter is a move.

import { element, find, findAll, onSubmit, text } from "../lib/dom.js";
import { letterKeys } from "./keyboard.js";
import { Session } from "./session.js";

const LONGEST_LINE = 20;

/** @type {Session<ForcaView>} */
const session = new Session({ draw, press });

/** @type {HTMLDialogElement} */
const wholeWord = find("#whole-word");
/** @type {HTMLFormElement} */
const wholeWordForm = find("form", wholeWord);
wholeWord.addEventListener("close", () => wholeWordForm.reset());
onSubmit(wholeWordForm, async (fields) => {
  await session.move({ word: String(fields.get("word")) });
  wholeWord.close();
  find("#ending").focus();
});
session.begin();

/** @param {string} key */
function press(key) {
  if (key.length === 1) return session.move({ letter: key });
}

/**
 * @param {ForcaView} view
 * @param {ForcaView | null} before
 */
function draw(view, before) {
  find("#hits").textContent = String(view.hits);
  find("#errors").textContent = `${view.errors}/${view.max_errors}`;
  find("#hint").textContent = view.hint;
  find("#hint").hidden = !view.hint;
  find("#so-far").textContent = view.slots.map((slot) => slot ?? "*").join("");
  for (const part of findAll("#stage [data-error]")) {
    part.classList.toggle("spent", Number(part.dataset.error) <= view.errors);
  }
  for (const [letter, key] of letterKeys()) {
    const mark = view.keys[letter];
    key.setAttribute("aria-label", mark ? `${letter}: ${text(mark)}` : letter);
    if (mark) key.dataset.state = mark;
    else delete key.dataset.state;
  }
  drawWord(view, before);
  find("#announcement").textContent = before ? describeMove(view, before) : "";
}

/**
 * @param {ForcaView} view
 * @param {ForcaView | null} before
 */
function drawWord(view, before) {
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
  const word = find("#word");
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
  const tally = text("tally", { errors: view.errors, limit: view.max_errors });
  const outcome = view.errors > before.errors ? tally : describeWord(view);
  return `${letter}: ${text(view.keys[letter])}. ${outcome}`;
}
