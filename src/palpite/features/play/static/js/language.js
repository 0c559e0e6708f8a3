// Whether the player has switched the page's language in the middle of a game.

import { recall, remember } from "#web/js/storage.js";

/**
 * @param {string} page The page's language.
 * @param {string} kind
 * @returns {(view: View) => boolean} Call it for each game that is shown.
 */
export function watchLanguage(page, kind) {
  const key = `palpite:shown:${kind}`;
  return ({ id }) => {
    const first = recall(key, { id: "", page });
    if (first.id !== id) remember(key, { id, page });
    return first.id === id && first.page !== page;
  };
}
