// The game of one of an activity's words.

import { RULES } from "#play/js/rules/registry.js";

const TAKES_ANY_WORD = "forca";

/** @typedef {Game & {kind: string}} WordGame */

/**
 * As in a room, a word that the activity's game cannot take is played as Forca.
 * @param {Pick<Activity, "entries" | "kind" | "showHints">} activity
 * @param {number} word
 * @param {Guess[]} guesses
 * @returns {WordGame}
 */
export function gameOf({ entries, kind, showHints }, word, guesses) {
  return {
    kind: RULES[kind].fits(entries[word]) ? kind : TAKES_ANY_WORD,
    secrets: [entries[word]],
    options: { hard: false, any_letters: true, show_hint: showHints },
    guesses,
  };
}

/** @param {WordGame} game */
export function viewOf(game) {
  return RULES[game.kind].view(game);
}

/**
 * @param {WordGame} game
 * @param {Typed} typed
 * @returns {Guess} As it is to be kept. Throws a refusal if it may not be played.
 */
export function admit(game, typed) {
  /** @type {Guess} */
  const guess =
    "letter" in typed ? { of: "letter", text: typed.letter } : { of: "word", text: typed.word };
  return RULES[game.kind].admit(game, guess, () => null); // An activity has no dictionary.
}
