// The end of an activity: the grade, the words to review, and a result to share.

import { show } from "#play/js/rules/letters.js";
import { element, find, text } from "#web/js/dom.js";
import { isEmoji } from "#web/js/emoji.js";
import { gradeOf, pointsOf } from "./progress.js";

/** @type {Record<number, string>} By a word's points. */
const SQUARES = { 1: "🟩", 0.5: "🟡", 0: "⬛" };
const SQUARES_IN_A_ROW = 10;

/**
 * @param {HTMLElement} screen
 * @param {Activity} activity
 * @param {Progress} progress
 */
export function drawResult(screen, activity, progress) {
  const points = pointsOf(progress);
  const { lang } = document.documentElement;
  const grade = gradeOf(activity, progress).toLocaleString(lang, { minimumFractionDigits: 1 });
  find("#done-name", screen).textContent = progress.name;
  find("#grade", screen).textContent = grade;
  find("#max-grade", screen).textContent = `/ ${activity.maxGrade}`;
  listWords(
    find(".missed", screen),
    activity.entries.filter((_entry, word) => points[word] < 1),
  );

  const lines = [
    `Palpite · ${find(".activity-title").textContent}`,
    [progress.name, text("grade", { grade, maxGrade: activity.maxGrade })]
      .filter(Boolean)
      .join(" · "),
  ];
  for (let first = 0; first < points.length; first += SQUARES_IN_A_ROW) {
    const row = points.slice(first, first + SQUARES_IN_A_ROW);
    lines.push(row.map((earned) => SQUARES[earned]).join(""));
  }
  /** @type {HTMLTextAreaElement} */ (find("#sharing textarea")).value = lines.join("\n");
  find("#sharing [role=status]").textContent = "";
}

/**
 * @param {HTMLElement} place Made by the template's `missed_words`.
 * @param {Entry[]} entries
 */
export function listWords(place, entries) {
  const rows = entries.map(({ word, hint }) => {
    const meaning = element("dd", hint && isEmoji(hint) ? { class: "picture" } : {}, hint ?? "");
    return element("div", {}, element("dt", {}, show(word)), meaning);
  });
  find("dl", place).replaceChildren(...rows);
  find(".some span", place).textContent = `(${entries.length})`;
  find(".some", place).hidden = entries.length === 0;
  find(".none", place).hidden = entries.length > 0;
}
