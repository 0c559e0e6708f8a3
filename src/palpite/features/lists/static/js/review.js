// "Review these words": handing the words that were not known to the teachers' page, as a new list.

import { page } from "#backend/page.js";
import { leave, onTap } from "#web/js/action.js";
import { keepInTab, recallFromTab } from "#web/js/storage.js";

// As a draft's, so that it is forgotten when somebody leaves this browser.
const KEY = "palpite:draft:words to review";

/** @param {NamedList} list It is not put in the address, since any link could then save a list. */
export function review(list) {
  keepInTab(KEY, list);
  return leave(() => location.assign(`${page.address("list")}#review`));
}

/** @param {HTMLElement} root Its button holds the list. */
export function mountReviewButton(root) {
  onTap(root, "#review-words", ({ dataset }) => review(JSON.parse(String(dataset.list))));
}

/** @returns {NamedList | null} */
export function listToReview() {
  return recallFromTab(KEY);
}
