// "My glossary": the words that the player has met, by topic, and how each stands.

import { counted, dataIn, element, find, text } from "#web/js/dom.js";
import { shortDate } from "./day.js";
import { explanation } from "./rules/entry.js";
import { isDue } from "./rules/spaced-review.js";
import { showDue } from "./today.js";

/**
 * @param {HTMLElement} root
 * @param {Term[]} terms
 * @param {string} today
 */
export function drawGlossary(root, terms, today) {
  /** @type {{names: Record<string, string>, sizes: Record<string, number>}} */
  const { names, sizes } = dataIn("#topics", root);
  find("#term-count", root).textContent = counted("terms", terms.length);
  find("#no-terms", root).hidden = terms.length > 0;
  showDue(root, terms.filter((term) => isDue(term, today)).length);
  // Only a word of the glossary has a translation. A list's topics are its own.
  const topicOf = (/** @type {Term} */ { entry }) => (entry.translation ? entry.topic : "");
  const sections = [...Object.keys(sizes), ""].flatMap((topic) => {
    const met = terms.filter((term) => topicOf(term) === topic);
    if (met.length === 0) return [];
    const list = element("dl", { class: "terms", translate: "no" });
    for (const term of met) list.append(...lines(term, today));
    return element(
      "details",
      {},
      progress(names[topic] ?? text("ownWords"), met, sizes[topic]),
      list,
    );
  });
  find("#by-topic", root).replaceChildren(...sections);
}

/**
 * @param {string} name
 * @param {Term[]} met
 * @param {number} [size] Of the topic, if it is the glossary's.
 */
function progress(name, met, size) {
  const inReview = countConcepts(met.filter((term) => term.due));
  const known = countConcepts(met) - inReview;
  const total = size ?? known + inReview;
  const bar = element("span", { class: "share" });
  bar.style.setProperty("--share", `${(100 * known) / total}%`);
  const figures = [text("known", { known, total })];
  if (inReview > 0) figures.push(text("countInReview", { count: inReview }));
  return element(
    "summary",
    {},
    element("b", {}, name),
    element("small", {}, figures.join(" · ")),
    bar,
  );
}

/** @param {Term[]} terms A word and its translation count once. */
function countConcepts(terms) {
  return new Set(terms.map(({ entry }) => [entry.word, entry.translation].sort().join())).size;
}

/**
 * @param {Term} term
 * @param {string} today
 */
function lines({ entry, due }, today) {
  const notes = entry.translation && entry.translation !== entry.word ? [entry.translation] : [];
  if (due) {
    const day = shortDate(due, today, document.documentElement.lang);
    notes.push(due <= today ? text("dueToday") : text("dueOn", { day }));
  }
  const name = element("dt", {}, entry.word, " ", element("small", {}, notes.join(" · ")));
  return [name, element("dd", {}, explanation(entry))];
}
