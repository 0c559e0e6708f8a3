// The tabs that choose which puzzle a page is about.

import { findAll } from "../lib/dom.js";

/**
 * @param {HTMLElement} root
 * @returns {Record<string, string>} The chosen tab's `name`, `kind` and `caption`.
 */
export function chosenPuzzle(root) {
  const name = new URLSearchParams(location.search).get("puzzle");
  const tabs = findAll(".tabs a", root);
  const chosen = tabs.find((tab) => tab.dataset.name === name) ?? tabs[0];
  chosen.setAttribute("aria-current", "page");
  return /** @type {Record<string, string>} */ (chosen.dataset);
}
