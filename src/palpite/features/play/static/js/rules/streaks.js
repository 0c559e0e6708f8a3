// Runs of days won, as in play/statistics.py.

import { addDays, localDay } from "#web/js/dates.js";

const DAILY_DEADLINE = "03:00"; // Of the next day.

/** @param {SavedGame} game When a day's game stops counting for a streak. */
export function deadlineOf({ day }) {
  return Date.parse(`${addDays(String(day), 1)}T${DAILY_DEADLINE}`);
}

/**
 * Yesterday's unfinished games, while there is time to finish them.
 * @param {SavedGame[]} games
 * @param {number} now
 */
export function stillOpen(games, now) {
  const open = games.filter((game) => game.mode === "daily" && game.status === "playing");
  return open.filter((game) => String(game.day) < localDay(now) && now < deadlineOf(game));
}

/**
 * A day counts if it was won on the day itself, in either language.
 * @param {SavedGame[]} games
 * @param {string} puzzle
 * @param {string} today
 * @param {SavedGame[]} [openGames]
 */
export function streaks(games, puzzle, today, openGames = []) {
  const dailies = games.filter((game) => game.puzzle === puzzle && game.mode === "daily");
  const won = dailies.filter((game) => game.status === "won").map((game) => String(game.day));
  /** @type {Map<string, number>} */
  const runTo = new Map();
  for (const day of won.sort()) runTo.set(day, (runTo.get(addDays(day, -1)) ?? 0) + 1);
  // Today breaks a streak only once it is lost.
  const decided = dailies.some((game) => game.day === today && game.status !== "playing");
  let current = runTo.get(decided ? today : addDays(today, -1)) ?? 0;
  // Nor does yesterday break it while its game is still open.
  if ((current || !decided) && openGames.some((game) => game.puzzle === puzzle)) {
    current = Math.max(current, runTo.get(addDays(today, -2)) ?? 0);
  }
  return { current, best: Math.max(0, ...runTo.values()) };
}

/**
 * @param {SavedGame[]} games
 * @param {string[]} puzzles
 * @param {number} now
 * @param {string} language
 * @returns {Pick<Today, "statuses" | "streaks" | "still_open">}
 */
export function standing(games, puzzles, now, language) {
  const [day, open] = [localDay(now), stillOpen(games, now)];
  const begun = games.filter((game) => game.day === day && game.language === language);
  const current = puzzles.map((name) => [name, streaks(games, name, day, open).current]);
  return {
    statuses: Object.fromEntries(begun.map((game) => [game.puzzle, game.status])),
    streaks: Object.fromEntries(current),
    still_open: Object.fromEntries(open.map((game) => [game.puzzle, game.id])),
  };
}
