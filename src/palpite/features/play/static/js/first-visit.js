// The rules in short, over a player's first game of each kind. They never stop the typing.

import { find } from "#web/js/dom.js";
import { focusPlay } from "#web/js/keyboard.js";
import { recall, remember } from "#web/js/storage.js";

/**
 * @param {HTMLElement} root
 * @param {string} kind
 * @returns {{show: (view: View) => void, dismiss: () => void}}
 */
export function mount(root, kind) {
  const key = `palpite:knows the rules:${kind}`;
  const card = find("#first-visit", root);
  let knowsTheRules = recall(key, false);

  function dismiss() {
    if (card.hidden) return;
    card.hidden = true;
    knowsTheRules = true;
    remember(key, true);
  }

  find("#stage", root).append(card);
  card.addEventListener("click", () => {
    dismiss();
    focusPlay(root);
  });
  return {
    dismiss,
    show(view) {
      card.hidden = knowsTheRules || view.turn > 0;
    },
  };
}
