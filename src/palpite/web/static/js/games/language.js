// Whether the player has switched the page's language in the middle of a game.

import { recall, remember } from "../lib/storage.js";

/**
 * @param {string} page The page's language.
 * @returns {(view: View) => boolean} Call it for each game that is shown.
 */
export function watchLanguage(page) {
  const key = `shown:${location.pathname}`;
  return ({ id }) => {
    const first = recall(key, { id: "", page });
    if (first.id !== id) remember(key, { id, page });
    return first.id === id && first.page !== page;
  };
}
