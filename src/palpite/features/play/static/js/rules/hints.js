// The meaning as a hint, as in coach/advice.py. The coach's other hints need the server.

import { clueOf } from "./entry.js";
import { fold } from "./letters.js";
import { _ } from "./messages.js";

const MEANING_LEVEL = 1;
const MISSES_FOR_THE_MEANING = 4;

/** @param {SavedGame} game Of a kind that can hide the meaning. */
export function hintLevels({ mode, day, secrets, guesses, options }) {
  const words = secrets.map((secret) => fold(secret.word));
  const misses = guesses.filter((guess) => !words.includes(fold(guess.text))).length;
  const isOffered = mode === "practice" || (day !== null && misses >= MISSES_FOR_THE_MEANING);
  return isOffered && !options.show_hint ? [MEANING_LEVEL] : [];
}

/** @param {Game} game */
export function meaningHint(game) {
  const guessed = game.guesses.map((guess) => fold(guess.text));
  const notes = game.secrets.flatMap((secret, index) =>
    guessed.includes(fold(secret.word)) ? [] : aboutBoard(game, index, meaningOf(secret)),
  );
  return notes.join("\n");
}

/** @param {Entry} secret */
function meaningOf(secret) {
  const clue = clueOf(secret);
  if (!clue) return _("This word came with no meaning.");
  if (secret.hint) return _("Meaning: {meaning}", { meaning: clue });
  return _("Its topic is: {topic}.", { topic: clue });
}

/**
 * @param {Game} game
 * @param {number} index
 * @param {string} note
 */
export function aboutBoard(game, index, note) {
  if (game.secrets.length === 1) return note;
  return _("Board {number}: {note}", { number: index + 1, note });
}
