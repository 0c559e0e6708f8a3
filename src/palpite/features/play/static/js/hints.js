// The dialog of hints during a game.

import { games } from "#backend/games.js";
import { explain, onSubmit, onTap } from "#web/js/action.js";
import { dataIn, element, find, findAll } from "#web/js/dom.js";

/**
 * @param {HTMLElement} root
 * @returns {(view: View) => void} Offers the hints that suit a game.
 */
export function mount(root) {
  /** @type {string[]} What each level's button says. */
  const names = dataIn("#hint-names", root);
  const list = find("#hints-taken", root);
  /** @type {View} */
  let game;

  function nameNextHint() {
    const next = game.hint_levels[game.hints];
    if (next === undefined && find("#next-hint", root).matches(":focus")) list.focus();
    find("#next-hint", root).textContent = names[next] ?? "";
    find("#next-hint", root).hidden = next === undefined;
  }

  /** @param {number} count Show this many hints, as they stand at this turn. */
  async function showHints(count) {
    const { id, turn } = game;
    const levels = game.hint_levels.slice(0, count);
    for (let place = list.children.length; place < levels.length; place += 1) {
      const hint = await games.hint(id, levels[place]);
      if (id !== game.id) return;
      game.hints = Math.max(game.hints, hint.hints);
      const stillWanted = turn === game.turn && place === list.children.length;
      if (stillWanted) list.append(element("li", {}, hint.text));
      if (stillWanted && game.day) showBesideBoard(hint.text);
      nameNextHint();
    }
  }

  /** @param {string} meaning */
  function showBesideBoard(meaning) {
    for (const line of findAll("#meaning", root)) {
      line.textContent = meaning;
      line.hidden = !meaning;
    }
  }

  onTap(root, "#ask-hint", () => showHints(game.hints));
  onSubmit(find("#hints form", root), () => showHints(game.hints + 1));

  return (view) => {
    if (view.id !== game?.id || view.turn !== game.turn) list.replaceChildren();
    const keepsMeaning = Boolean(view.day) && view.hints > 0 && view.status === "playing";
    if (!keepsMeaning || view.id !== game?.id) showBesideBoard("");
    game = view;
    if (keepsMeaning) showHints(view.hints).catch(explain);
    find("#ask-hint", root).hidden = view.status !== "playing" || view.hint_levels.length === 0;
    // In a day's puzzle it comes late, so it must be noticed.
    find("#ask-hint", root).classList.toggle("offered", view.day !== null);
    nameNextHint();
  };
}
