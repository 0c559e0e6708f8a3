// The teams' scores, during a match and on its podium.

import { element, find, findAll, text } from "#web/js/dom.js";
import { listWords } from "../result.js";
import { ranking } from "./rules.js";

const MOST_WITH_HINTS = 6;

/** @typedef {import("./rules.js").Standing} Standing */

/**
 * @param {HTMLElement} screen
 * @param {string[]} teams
 * @param {Standing} standing
 * @param {Standing} [before] Points that were gained since then fly up.
 */
export function drawScores(screen, teams, { scores, turn, status }, before) {
  for (const [team, card] of findAll(".team", screen).entries()) {
    card.hidden = team >= teams.length;
    if (card.hidden) continue;
    card.setAttribute("aria-current", String(team === turn && status === "playing"));
    find(".team-name", card).textContent = teams[team];
    find(".team-score", card).textContent = String(scores[team]);
    const gain = before ? scores[team] - before.scores[team] : 0;
    find(".gain", card).replaceChildren(gain > 0 ? element("span", {}, `+${gain}`) : "");
  }
  screen.dataset.teams = String(teams.length);
  const hasTurns = teams.length > 1 && status === "playing";
  find("#whose-turn", screen).textContent = hasTurns ? text("turnOf", { team: teams[turn] }) : "";
}

/**
 * @param {HTMLElement} screen
 * @param {Activity} activity
 * @param {string[]} teams
 * @param {Standing} standing
 */
export function drawPodium(screen, activity, teams, { scores, solved, missed }) {
  const ranked = ranking(scores);
  const steps = ranked.map(({ team, rank }) =>
    element(
      "li",
      { "data-team": String(team), "data-rank": String(rank) },
      element("b", { translate: "no" }, teams[team]),
      element(
        "div",
        { class: "step" },
        element("strong", {}, teams.length > 1 ? text(`rank${rank}`) : "★"),
        text("points", { count: scores[team] }),
      ),
    ),
  );
  find(".podium", screen).replaceChildren(...steps);
  const winners = ranked.filter(({ rank }) => rank === 1).map(({ team }) => teams[team]);
  const found = text("wordsFound", { count: solved, total: solved + missed.length });
  const verdict = winners.length > 1 ? text("tie") : text("winner", { team: winners[0] });
  const title = teams.length > 1 ? verdict : found;
  find("h1", screen).textContent = solved + missed.length > 0 ? title : text("matchOver");
  find(".missed", screen).classList.toggle("many", missed.length > MOST_WITH_HINTS);
  listWords(
    find(".missed", screen),
    missed.map((word) => activity.entries[word]),
  );
  find(".missed", screen).focus(); // So that the arrows scroll it, if even its smallest is too long.
}
