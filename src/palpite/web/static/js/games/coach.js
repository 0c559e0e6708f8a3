// The coach's two dialogs: hints during a practice game, and the review of a finished one.

import { explain, onSubmit, onTap } from "../lib/action.js";
import { request } from "../lib/api.js";
import { dataIn, element, find, openDialog, text } from "../lib/dom.js";

/**
 * @param {HTMLElement} root
 * @returns {(view: View) => void} Offers what suits a game.
 */
export function mount(root) {
  /** @type {string[]} What each level's button says. */
  const hintNames = dataIn("#hint-names", root);
  /** @type {View} */
  let game;
  let level = 0;

  function nameNextHint() {
    find("#next-hint", root).textContent = hintNames[level] ?? "";
    find("#next-hint", root).hidden = level >= hintNames.length;
  }

  onSubmit(find("#hints form", root), async () => {
    const asked = game;
    const hint = await request("POST", `/games/${asked.id}/hints`, { level });
    asked.hints = hint.hints;
    find("#hints-taken", root).append(element("li", {}, hint.text));
    level += 1;
    nameNextHint();
  });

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
    if (view.id !== game?.id || view.turn !== game.turn) {
      find("#hints-taken", root).replaceChildren();
      level = 0; // The count has changed, so each turn starts from the gentlest hint again.
    }
    game = view;
    find("#ask-hint", root).hidden = view.mode !== "practice" || view.status !== "playing";
    find("#ask-review", root).hidden = view.answers === null;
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
      element("div", { class: "move" }, element("b", {}, move.guess), chart, count),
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
