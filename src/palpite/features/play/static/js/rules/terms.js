// The words that a player has met, and those that they have yet to master, as in statistics.py.

import { fold } from "./letters.js";

// A secret that a friend typed may be as easy or as hard as they please.
const DRAWN = ["practice", "daily", "archive"];

/** @param {SavedGame[]} games The finished ones on drawn words, in the order that they ended. */
export function finishedGames(games) {
  const finished = games.filter((game) => DRAWN.includes(game.mode) && game.status !== "playing");
  return finished.sort((one, other) => one.movedAt - other.movedAt);
}

/** @param {SavedGame[]} games The words whose latest game was lost or took hints. */
export function toPractise(games) {
  /** @type {Map<string, {secret: Entry, language: View["language"]}>} */
  const pending = new Map();
  for (const { secrets, guesses, status, hints, language } of finishedGames(games)) {
    for (const secret of secrets) {
      const word = fold(secret.word);
      const found = status === "won" || guesses.some((guess) => fold(guess.text) === word);
      if (found && !hints) pending.delete(word);
      else pending.set(word, { secret, language });
    }
  }
  return [...pending.values()];
}
