// What the statistics page shows, as in play/statistics.py.

import { localDay } from "#web/js/dates.js";
import { finishedGames } from "./spaced-review.js";
import { stillOpen, streaks } from "./streaks.js";

/**
 * @param {SavedGame[]} games
 * @param {{name: string, scores: number[]}} puzzle
 * @param {number} now
 * @returns {Statistics}
 */
export function statistics(games, { name, scores }, now) {
  const played = finishedGames(games).filter((game) => game.puzzle === name);
  const wins = played.filter((game) => game.status === "won");
  const withHints = wins.filter((game) => game.hints > 0);
  const { current, best } = streaks(games, name, localDay(now), stillOpen(games, now));
  /** @param {SavedGame[]} some */
  const byScore = (some) =>
    Object.fromEntries(scores.map((n) => [n, some.filter((game) => game.score === n).length]));

  return {
    played: played.length,
    wins: wins.length,
    streak: current,
    best_streak: best,
    histogram: byScore(wins),
    hinted: byScore(withHints),
  };
}
