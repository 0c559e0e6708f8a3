// "Review these words": handing the words that were not known to the teachers' page, as a new list.

import { page } from "#backend/page.js";
import { leave, onTap } from "#web/js/action.js";
import { keepForThisVisit, recallFromThisVisit } from "#web/js/drafts.js";

const KEY = "words to review";

/** @param {NamedList} list It is not put in the address, since any link could then save a list. */
export function review(list) {
  keepForThisVisit(KEY, list);
  if (document.querySelector("#list-screen")) return location.assign("#review");
  return leave(() => location.assign(`${page.address("list")}#review`));
}

/** @param {HTMLElement} root Its button holds the list. */
export function mountReviewButton(root) {
  onTap(root, "#review-words", ({ dataset }) => review(JSON.parse(String(dataset.list))));
}

/** @returns {NamedList | null} */
export function listToReview() {
  return recallFromThisVisit(KEY) ?? null;
}
