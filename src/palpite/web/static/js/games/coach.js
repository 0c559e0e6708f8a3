// The coach's two dialogs: hints during a practice game, and the review of a finished one.

import { request } from "../lib/api.js";
import { element, find, onSubmit, text } from "../lib/dom.js";

const LAST_LEVEL = 2;

/** @type {View} */
let game;
let level = 0;

/** @param {View} view */
export function offerCoach(view) {
  if (view.id !== game?.id || view.turn !== game.turn) {
    find("#hints-taken").replaceChildren();
    level = 0; // The count has changed, so each turn starts from the gentlest hint again.
  }
  game = view;
  find("#ask-hint").hidden = view.mode !== "practice" || view.status !== "playing";
  find("#ask-review").hidden = view.answers === null;
  nameNextHint();
}

onSubmit(find("#hints form"), async () => {
  const asked = game;
  const hint = await request(`/games/${asked.id}/hints`, { level });
  asked.hints = hint.hints;
  find("#hints-taken").append(element("li", {}, hint.text));
  level += 1;
  nameNextHint();
});

function nameNextHint() {
  find("#next-hint").textContent = text(`hint${Math.min(level, LAST_LEVEL)}`);
  find("#next-hint").hidden = level > LAST_LEVEL;
}

find("#ask-review").addEventListener("click", async () => {
  const body = find("#review-body");
  body.replaceChildren();
  try {
    body.replaceChildren(...drawReview(await request(`/games/${game.id}/review`)));
  } catch (error) {
    body.textContent = /** @type {Error} */ (error).message;
  }
});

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
