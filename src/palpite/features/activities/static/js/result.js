// The end of an activity: the grade, the words to review, and the message for the teacher.

import { show } from "#play/js/rules/letters.js";
import { element, find, text } from "#web/js/dom.js";
import { isEmoji } from "#web/js/emoji.js";
import { gradeOf, pointsOf } from "./progress.js";
import { resultCode } from "./result-code.js";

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

  const attempt = text("attempt", { number: progress.attempt ?? 1 });
  const lines = [
    `Palpite · ${find(".activity-title").textContent}`,
    [progress.name, text("grade", { grade, maxGrade: activity.maxGrade }), attempt]
      .filter(Boolean)
      .join(" · "),
    resultCode(activity, progress),
  ];
  /** @type {HTMLTextAreaElement} */ (find("#sharing textarea")).value = lines.join("\n");
  find("#sharing [role=status]").textContent = "";
}

/**
 * @param {HTMLElement} place Made by the template's `missed_words`.
 * @param {Entry[]} entries
 */
export function listWords(place, entries) {
  const rows = entries.map(({ word, hint }) => {
    const meaning = element("dd", hint && isEmoji(hint) ? { class: "pictogram" } : {}, hint ?? "");
    return element("div", {}, element("dt", {}, show(word)), meaning);
  });
  find("dl", place).replaceChildren(...rows);
  find(".some span", place).textContent = `(${entries.length})`;
  find(".some", place).hidden = entries.length === 0;
  find(".none", place).hidden = entries.length > 0;
}
