// The player's lists, by name.

import { writtenTime } from "#web/js/dates.js";
import { element, find, text } from "#web/js/dom.js";
import { recallDraft } from "#web/js/drafts.js";

/**
 * @param {HTMLElement} root
 * @param {ListSummary[]} summaries
 */
export function drawLibrary(root, summaries) {
  const hasUnsaved = recallDraft("#new") !== null;
  find("#new-list", root).hidden = hasUnsaved;
  find("#unsaved-list", root).hidden = !hasUnsaved;
  find("#no-lists", root).hidden = summaries.length > 0 || hasUnsaved;
  find("#has-lists", root).hidden = summaries.length === 0;
  find(".library", root).replaceChildren(...summaries.map(line));
}

/** @param {ListSummary} summary */
function line({ id, name, count, saved_at }) {
  // With the time, since an import or a colleague's link may bring a list of the same name.
  const day = writtenTime(saved_at);
  const about = element("small", {}, `${text("wordCount", { count })} ${text("savedOn", { day })}`);
  const link = element(
    "a",
    { class: "named", href: `#edit/${id}` },
    element("b", { translate: "no" }, name),
    about,
  );
  return element("li", {}, link);
}
