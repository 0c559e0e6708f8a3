// The coach's two dialogs: hints during a practice game, and the review of a finished one.

import { explain, onSubmit, onTap } from "../lib/action.js";
import { request } from "../lib/api.js";
import { dataIn, element, find, openDialog, text } from "../lib/dom.js";

/**
 * @param {HTMLElement} root
 * @returns {(view: View) => void} Offers what suits a game.
 */
export function mount(root) {
  /** @type {View} */
  let game;
  const offerHints = mountHints(root);

  async function showReview() {
    const body = find("#review-body", root);
    body.replaceChildren();
    try {
      body.replaceChildren(...drawReview(await request("GET", `/games/${game.id}/review`)));
    } catch (error) {
      explain(error, (reason) => body.replaceChildren(reason));
    }
  }
  onTap(root, "#ask-review", () => {
    openDialog("#review", root);
    return showReview();
  });

  return (view) => {
    game = view;
    offerHints(view);
    find("#ask-review", root).hidden = view.answers === null;
  };
}

/**
 * @param {HTMLElement} root
 * @returns {(view: View) => void}
 */
function mountHints(root) {
  /** @type {string[]} What each level's button says. */
  const names = dataIn("#hint-names", root);
  const list = find("#hints-taken", root);
  /** @type {View} */
  let game;

  function nameNextHint() {
    find("#next-hint", root).textContent = names[game.hints] ?? "";
    find("#next-hint", root).hidden = game.hints >= names.length;
  }

  /** @param {number} count Show this many hints, as they stand at this turn. */
  async function showHints(count) {
    const { id, turn } = game;
    for (let level = list.children.length; level < count; level += 1) {
      const hint = await request("POST", `/games/${id}/hints`, { level });
      if (id !== game.id) return;
      game.hints = Math.max(game.hints, hint.hints);
      const stillWanted = turn === game.turn && level === list.children.length;
      if (stillWanted) list.append(element("li", {}, hint.text));
      nameNextHint();
    }
  }

  onTap(root, "#ask-hint", () => showHints(game.hints));
  onSubmit(find("#hints form", root), () => showHints(game.hints + 1));

  return (view) => {
    if (view.id !== game?.id || view.turn !== game.turn) list.replaceChildren();
    game = view;
    find("#ask-hint", root).hidden = view.mode !== "practice" || view.status !== "playing";
    nameNextHint();
  };
}

/** @param {Review} review */
function drawReview({ summary, pool, skill, luck, moves }) {
  // Against the secret alone, every miss would score zero.
  if (moves[0].before === 1) return [element("p", {}, text("nothingToCompare"))];
  const most = moves[0].before;
  const rows = moves.map((move) => {
    // On a plain scale, every bar but the first would be empty.
    const chart = element("div", { class: "narrowing", "aria-hidden": "true" });
    for (const name of /** @type {const} */ (["before", "after"])) {
      chart.style.setProperty(`--${name}`, `${(100 * Math.log1p(move[name])) / Math.log1p(most)}%`);
    }
    const count = element("span", {}, `${move.before} → ${move.after || "✓"}`);
    return element(
      "li",
      {},
      element(
        "div",
        { class: "move" },
        element("b", { translate: "no" }, move.guess),
        chart,
        count,
      ),
      element("p", { class: "grades" }, text("grades", { skill: move.skill, luck: move.luck })),
      element("p", {}, move.remarks.join(" ")),
    );
  });
  return [
    element("p", { class: "overall" }, text("grades", { skill, luck })),
    element("p", {}, summary),
    element("ol", {}, ...rows),
    element("p", { class: "grades" }, `${text("chart")} ${pool}`),
  ];
}
