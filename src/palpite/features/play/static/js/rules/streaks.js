// Runs of days won, as in play/statistics.py.

import { addDays } from "#web/js/dates.js";

/**
 * A day counts if it was won on the day itself, in either language.
 * @param {SavedGame[]} games
 * @param {string} puzzle
 * @param {string} today
 */
export function streaks(games, puzzle, today) {
  const dailies = games.filter((game) => game.puzzle === puzzle && game.mode === "daily");
  const won = dailies.filter((game) => game.status === "won").map((game) => String(game.day));
  /** @type {Map<string, number>} */
  const runTo = new Map();
  for (const day of won.sort()) runTo.set(day, (runTo.get(addDays(day, -1)) ?? 0) + 1);
  // Today breaks a streak only once it is lost.
  const decided = dailies.some((game) => game.day === today && game.status !== "playing");
  const current = runTo.get(decided ? today : addDays(today, -1)) ?? 0;
  return { current, best: Math.max(0, ...runTo.values()) };
}

/**
 * @param {SavedGame[]} games
 * @param {string[]} puzzles
 * @param {string} day
 * @param {string} language
 * @returns {Pick<Today, "statuses" | "streaks">}
 */
export function standing(games, puzzles, day, language) {
  const begun = games.filter((game) => game.day === day && game.language === language);
  return {
    statuses: Object.fromEntries(begun.map((game) => [game.puzzle, game.status])),
    streaks: Object.fromEntries(puzzles.map((name) => [name, streaks(games, name, day).current])),
  };
}
