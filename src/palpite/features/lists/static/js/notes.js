// What is said under a row.

import { dataIn, element, text } from "#web/js/dom.js";

/** @typedef {{text: string, weight: "problem" | "doubt" | "fact", mayKeepWhole?: true}} Note */

/** @type {Record<string, string> | undefined} By kind, which words it takes. */
let rules;

/**
 * @param {import("./validation.js").Judged | undefined} judged
 * @returns {Note[]}
 */
export function notesOn(judged) {
  if (!judged) return [];
  const { cells, verdict, isDuplicate } = judged;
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
  if (verdict.gives_away) notes.push({ text: text("givesAway"), weight: "doubt" });
  if (isDuplicate) notes.push({ text: text("duplicate"), weight: "doubt" });
  rules ??= /** @type {Record<string, string>} */ (dataIn("#word-rules"));
  for (const [kind, rule] of Object.entries(rules)) {
    if (!verdict.kinds.includes(kind)) notes.push({ text: rule, weight: "fact" });
  }
  return notes;
}

/** @param {Note[]} notes */
export function needsALook(notes) {
  return notes.some((note) => note.weight !== "fact");
}

/** @param {Note} note */
export function drawNote(note) {
  const line = element("p", { "data-weight": note.weight }, note.text);
  if (note.mayKeepWhole) {
    line.append(" ", element("button", { class: "keep-whole", type: "button" }, text("keepWhole")));
  }
  return line;
}
