// The review of a finished game, which needs the server.

import { explain, onTap } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { element, find, openDialog, text } from "#web/js/dom.js";
import { onShown } from "./session.js";

/** @param {HTMLElement} root */
export function mount(root) {
  if (!root.querySelector("#review")) return; // This game has no coach.
  let id = "";
  onShown(root, (view) => {
    id = view.id;
    find("#ask-review", root).hidden = view.answers === null || view.room !== null;
  });
  onTap(root, "#ask-review", async () => {
    const body = find("#review-body", root);
    body.replaceChildren();
    openDialog("#review", root);
    try {
      body.replaceChildren(...drawReview(await request("GET", `/games/${id}/review`)));
    } catch (error) {
      explain(error, (reason) => body.replaceChildren(reason));
    }
  });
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
