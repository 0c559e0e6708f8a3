// The player's lists, by name.

import { element, find, text } from "../lib/dom.js";

/**
 * @param {HTMLElement} root
 * @param {ListSummary[]} summaries
 */
export function drawLibrary(root, summaries) {
  find("#no-lists", root).hidden = summaries.length > 0;
  find("#library ul", root).replaceChildren(...summaries.map(line));
}

/** @param {ListSummary} summary */
function line({ id, name, count, saved_at }) {
  const day = new Date(saved_at).toLocaleDateString(document.documentElement.lang);
  const about = element("small", {}, `${text("wordCount", { count })} ${text("savedOn", { day })}`);
  const link = element(
    "a",
    { href: `#edit/${id}` },
    element("b", { translate: "no" }, name),
    about,
  );
  return element("li", {}, link);
}
