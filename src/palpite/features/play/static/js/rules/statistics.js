// What the statistics page shows, as in play/statistics.py.

import { fold } from "./letters.js";
import { RULES } from "./registry.js";
import { streaks } from "./streaks.js";
import { finishedGames, toPractise } from "./terms.js";

/**
 * @param {SavedGame[]} games
 * @param {{name: string, scores: number[]}} puzzle
 * @param {string} today
 * @returns {ReturnType<ProfileBackend["summary"]>}
 */
export function summary(games, { name, scores }, today) {
  const finished = finishedGames(games);
  const played = finished.filter((game) => game.puzzle === name);
  const wins = played.filter((game) => game.status === "won");
  const withHints = wins.filter((game) => game.hints > 0);
  const { current, best } = streaks(games, name, today);
  /** @param {SavedGame[]} some */
  const byScore = (some) =>
    Object.fromEntries(scores.map((n) => [n, some.filter((game) => game.score === n).length]));

  const missed = toPractise(games).map(({ secret }) => secret);
  const counts = Object.entries(RULES).map(([kind, { fits }]) => [
    kind,
    missed.filter(fits).length,
  ]);
  return {
    statistics: {
      played: played.length,
      wins: wins.length,
      streak: current,
      best_streak: best,
      histogram: byScore(wins),
      hinted: byScore(withHints),
    },
    terms: termsOf(finished),
    to_practise: Object.fromEntries(counts),
  };
}

/** @param {SavedGame[]} games Their secrets, each once, from A to Z. */
function termsOf(games) {
  const terms = new Map(games.flatMap((game) => game.secrets).map((entry) => [entry.word, entry]));
  const keyed = [...terms.values()].map((entry) => ({ key: fold(entry.word), entry }));
  keyed.sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key));
  return keyed.map(({ entry }) => entry);
}
