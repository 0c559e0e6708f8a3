// A scored Hardword row, and what a series of rows tells the player, as in games/scoring.py.

import { fold } from "./letters.js";
import { _, ngettext } from "./messages.js";

const RANKS = ["absent", "present", "exact"];

/**
 * @param {string} guess Folded, as the secret is.
 * @param {string} secret
 * @returns {Mark[]}
 */
export function score(guess, secret) {
  // Exact letters claim their copies first.
  const unclaimed = [...secret].filter((letter, place) => letter !== guess[place]);
  return [...guess].map((letter, place) => {
    if (letter === secret[place]) return "exact";
    if (!unclaimed.includes(letter)) return "absent";
    unclaimed.splice(unclaimed.indexOf(letter), 1);
    return "present";
  });
}

/**
 * @param {Row} row
 * @returns {[string, Mark][]}
 */
function markedLetters({ word, marks }) {
  return [...fold(word)].map((letter, place) => [letter, marks[place]]);
}

/** @param {Row} row The letters that it shows the secret to have, a copy for each. */
function revealed(row) {
  return markedLetters(row).flatMap(([letter, mark]) => (mark === "absent" ? [] : letter));
}

/**
 * @param {Iterable<string>} letters
 * @param {string} letter
 */
function copies(letters, letter) {
  return [...letters].filter((other) => other === letter).length;
}

/** @param {Row[]} rows The best mark that each letter has had. */
export function keyMarks(rows) {
  /** @type {Record<string, Mark>} */
  const keys = {};
  for (const [letter, mark] of rows.flatMap(markedLetters)) {
    if (RANKS.indexOf(mark) > RANKS.indexOf(keys[letter])) keys[letter] = mark;
  }
  return keys;
}

/**
 * Hard mode: the first clue in `rows` that the guess does not use, if any.
 * @param {string} letters
 * @param {Row[]} rows
 */
export function ignoredClue(letters, rows) {
  for (const row of rows) {
    for (const [index, [letter, mark]] of markedLetters(row).entries()) {
      if (mark === "exact" && letters[index] !== letter) {
        return _("Hard mode: letter {place} must be {letter}.", { place: index + 1, letter });
      }
    }
  }
  for (const known of rows.map(revealed).reverse()) {
    const letter = known.find((each) => copies(letters, each) < copies(known, each));
    if (letter) {
      return ngettext(
        "Hard mode: the guess must contain {letter}.",
        "Hard mode: the guess must contain {letter} {count} times.",
        copies(known, letter),
        { letter },
      );
    }
  }
  return null;
}

/** @param {Row} row Why a letter is grey beside its coloured twin. */
export function explainSpareCopy(row) {
  const known = revealed(row);
  for (const [letter, mark] of markedLetters(row)) {
    if (mark === "absent" && known.includes(letter)) {
      return ngettext(
        "The word has only one {letter}, so the spare is grey.",
        "The word has {letter} only {count} times, so the spare is grey.",
        copies(known, letter),
        { letter },
      );
    }
  }
  return null;
}
