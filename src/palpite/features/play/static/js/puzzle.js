// The tabs that choose which puzzle a page is about.

import { findAll } from "#web/js/dom.js";

/**
 * @param {HTMLElement} root
 * @param {(name: string) => boolean} [isPlayed] If the address names none, the first such is chosen.
 * @returns {Record<string, string>} The chosen tab's `name`, `kind` and `caption`.
 */
export function chosenPuzzle(root, isPlayed = () => true) {
  const name = new URLSearchParams(location.search).get("puzzle");
  const tabs = findAll(".tabs a", root);
  const named = tabs.find((tab) => tab.dataset.name === name);
  const chosen = named ?? tabs.find((tab) => isPlayed(String(tab.dataset.name))) ?? tabs[0];
  chosen.setAttribute("aria-current", "page");
  return /** @type {Record<string, string>} */ (chosen.dataset);
}
