// Forca, as in games/forca.py.

import { Refusal } from "#web/js/refusal.js";
import { clueOf, requirePlaying } from "./entry.js";
import {
  comparable,
  fold,
  foldCharacter,
  lettersOf,
  plain,
  sameWord,
  show,
  spellOut,
} from "./letters.js";
import { _ } from "./messages.js";

const MAX_ERRORS = 6;

/** @type {Rules} */
export const forca = {
  fits: () => true,
  usesDictionary: false,
  canHideHint: false,
  admit,
  view,
  score: (game) => view(game).errors,
  recap(game) {
    const { errors, keys } = view(game);
    const marks = Object.values(keys);
    return {
      score: _("{errors}/{limit} errors", { errors, limit: MAX_ERRORS }),
      boards: marks.length > 0 ? [[marks]] : [],
      risked: game.guesses.some((guess) => guess.of === "word"),
    };
  },
};

/** @type {Rules["admit"]} */
function admit(game, { of, text }) {
  requirePlaying(view(game).status);
  if (of === "word") {
    if (!lettersOf(plain(text))) {
      throw new Refusal(_("Type a word with at least one letter."), "no_letters");
    }
    const [{ word, also = [] }] = game.secrets;
    const spelt = show(text);
    const isRight = [word, ...also].some((form) => sameWord(spelt, form));
    const isRespelt = isRight && comparable(spelt) !== comparable(word);
    return { of, text: isRespelt ? show(word) : spelt };
  }
  const letter = fold(spellOut(text));
  if (!/^[A-Z]$/.test(letter)) {
    throw new Refusal(_("Type a single letter from A to Z."), "not_a_letter");
  }
  if (game.guesses.some((guess) => guess.text === letter)) {
    throw new Refusal(_("You have already tried {guess}.", { guess: letter }), "repeated_letter");
  }
  return { of, text: letter };
}

/** @param {Game} game */
function view({ secrets, guesses }) {
  const [secret] = secrets;
  const letters = [...lettersOf(secret.word)];
  /** @type {Record<string, Mark>} */
  const keys = {};
  let errors = 0;
  let guessedWhole = false;
  for (const { of, text } of guesses) {
    if (of === "word") {
      guessedWhole = comparable(text) === comparable(secret.word);
      if (!guessedWhole) errors = MAX_ERRORS;
    } else {
      keys[text] = letters.includes(text) ? "exact" : "absent";
      if (keys[text] === "absent") errors += 1;
    }
  }
  const isFound = (/** @type {string} */ letter) => guessedWhole || letter in keys;
  const hits = letters.filter(isFound).length;
  /** @type {View["status"]} */
  let status = errors >= MAX_ERRORS ? "lost" : "playing";
  if (hits === letters.length) status = "won";
  const over = status !== "playing";
  const slots = [...show(secret.word)].map((character) => {
    const letter = foldCharacter(character);
    return letters.includes(letter) && !isFound(letter) ? null : character;
  });
  return {
    kind: "forca",
    turn: guesses.length,
    status,
    hint: clueOf(secret, over),
    answers: over ? [show(secret.word)] : null,
    entries: over ? secrets : null,
    slots,
    hits,
    errors,
    max_errors: MAX_ERRORS,
    keys,
  };
}
