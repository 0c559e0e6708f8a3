// What is said under a row.

import { dataIn, element, text } from "#web/js/dom.js";

/** @typedef {{text: string, weight: "problem" | "doubt" | "fact", mayKeepWhole?: true}} Note */

/**
 * @param {import("./validation.js").Judged | undefined} judged
 * @param {string} kind The game that is chosen.
 * @returns {Note[]}
 */
export function notesOn(judged, kind) {
  if (!judged) return [];
  const { row, cells, verdict, isDuplicate } = judged;
  if ("problem" in verdict) return [{ text: text("leftOut", verdict), weight: "problem" }];
  /** @type {Note[]} */
  const notes = [];
  const wasCut = !cells.is_final && /[/()[\]]/.test(cells.word) && verdict.word !== cells.word;
  if (wasCut) {
    const forms = { word: verdict.word, also: verdict.also.join(" | ") };
    const said = text(forms.also ? "playedAsWithForms" : "playedAs", forms);
    const mayBeOneTerm = /\S\/\S/.test(cells.word); // Such as "cliente/servidor".
    notes.push({ text: said, weight: mayBeOneTerm ? "doubt" : "fact", mayKeepWhole: true });
  }
  const form = cells.also === row.savedForms ? null : formThatMayBeTwo(cells);
  if (form) notes.push({ text: text("oneForm", { form }), weight: "doubt" });
  if (verdict.hint)
    notes.push({ text: text("shortened", { hint: verdict.hint }), weight: "doubt" });
  if (verdict.gives_away) notes.push({ text: text("givesAway"), weight: "doubt" });
  if (isDuplicate) notes.push({ text: text("duplicate"), weight: "doubt" });
  if (!verdict.kinds.includes(kind)) notes.push({ text: whyUnfit(verdict, kind), weight: "doubt" });
  return notes;
}

/** @param {Cells} cells Only the bar splits forms, since "No, thank you" is one. */
function formThatMayBeTwo({ word, also }) {
  const sign = /[,;/]/;
  return !sign.test(word) && !also.includes("|") && sign.test(also) ? also : null;
}

/**
 * @param {{word: string, letters: number}} verdict
 * @param {string} kind
 */
function whyUnfit({ word, letters }, kind) {
  const limits = dataIn(`#limits-of-${kind}`);
  if (word.includes(" ")) return text("unfitPhrase", limits);
  if (/[^\p{L}\p{M}]|[ºª]/u.test(word)) return text("unfitSigns", limits);
  return text("unfitLength", { ...limits, letters });
}

/** @param {Note[]} notes */
export function needsALook(notes) {
  return notes.some((note) => note.weight !== "fact");
}

/** @param {Note} note */
export function drawNote(note) {
  const line = element("p", { "data-weight": note.weight }, note.text);
  if (note.mayKeepWhole) {
    line.append(
      " ",
      element("button", { class: "keep-whole in-text", type: "button" }, text("keepWhole")),
    );
  }
  return line;
}
