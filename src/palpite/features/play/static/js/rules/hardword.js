// Hardword, as in games/hardword.py.

import { Refusal } from "#web/js/refusal.js";
import { clueOf, requirePlaying } from "./entry.js";
import { aboutBoard } from "./hints.js";
import { fold, plain, sameWord, show } from "./letters.js";
import { _ } from "./messages.js";
import { explainSpareCopy, ignoredClue, keyMarks, score } from "./scoring.js";

const LENGTHS = { least: 4, most: 11 };
/** @type {Record<number, number>} */
const TRIES_FOR_BOARDS = { 1: 6, 2: 7, 4: 9 };

/** @type {Rules} */
export const hardword = {
  fits({ word }) {
    const letters = fold(word);
    const { least, most } = LENGTHS;
    return /^[A-Z]+$/.test(letters) && letters.length >= least && letters.length <= most;
  },
  unfit: () =>
    _("Hardword takes one word of {least} to {most} letters, with no digits or signs.", LENGTHS),
  usesDictionary: true,
  canHideHint: true,
  admit,
  view,
  score: (game) => game.guesses.length,
  recap(game) {
    const { status, turn, tries, hard, boards } = view(game);
    return {
      score: `${status === "lost" ? "X" : turn}/${tries}${hard ? "*" : ""}`,
      boards: boards.map((board) => board.rows.map((row) => row.marks)),
      risked: false,
    };
  },
};

/** @type {Rules["admit"]} */
function admit(game, guess, spell) {
  const { status, length, boards } = view(game);
  requirePlaying(status);
  const letters = plain(guess.text);
  if (/[^A-Z]/.test(letters)) throw new Refusal(_("Use only letters from A to Z."), "not_letters");
  if (guess.of !== "word" || letters.length !== length) {
    throw new Refusal(_("The word has {length} letters.", { length }), "wrong_length");
  }
  if (game.guesses.some((earlier) => sameWord(earlier.text, guess.text))) {
    throw new Refusal(_("You have already tried {guess}.", { guess: letters }), "repeated_word");
  }
  const own = game.secrets.find((secret) => fold(secret.word) === letters);
  const spelling = own ? show(own.word) : spell(letters);
  if (spelling === null && !game.options.any_letters) {
    throw new Refusal(_("{word} is not in the dictionary.", { word: letters }), "unknown_word");
  }
  if (game.options.hard) requireClues(game, boards, letters);
  return { of: "word", text: spelling ?? letters };
}

/**
 * With several boards, a guess need only fit one that is unsolved.
 * @param {Game} game
 * @param {Board[]} boards
 * @param {string} letters
 */
function requireClues(game, boards, letters) {
  const complaints = [];
  for (const [index, board] of boards.entries()) {
    if (board.solved) continue;
    const ignored = ignoredClue(letters, board.rows);
    if (!ignored) return;
    complaints.push(aboutBoard(game, index, ignored));
  }
  throw new Refusal(complaints[0], "hard_mode");
}

/** @param {Game} game */
function view(game) {
  const { secrets, options, guesses } = game;
  const boards = secrets.map((secret) => boardOf(fold(secret.word), guesses));
  const tries = TRIES_FOR_BOARDS[boards.length];
  /** @type {View["status"]} */
  let status = guesses.length >= tries ? "lost" : "playing";
  if (boards.every((board) => board.solved)) status = "won";
  const over = status !== "playing";
  return {
    kind: "hardword",
    turn: guesses.length,
    status,
    hint: options.show_hint ? clueOf(secrets[0], over) : null,
    answers: over ? secrets.map((secret) => show(secret.word)) : null,
    entries: over ? secrets : null,
    length: fold(secrets[0].word).length,
    tries,
    hard: options.hard,
    note: over ? null : noteOn(game, boards),
    boards,
  };
}

/**
 * @param {string} secret
 * @param {Guess[]} guesses
 * @returns {Board}
 */
function boardOf(secret, guesses) {
  const rows = [];
  let solved = false;
  for (const { text } of guesses) {
    if (solved) break;
    rows.push({ word: text, marks: score(fold(text), secret) });
    solved = fold(text) === secret;
  }
  return { rows, solved, keys: keyMarks(rows) };
}

/**
 * @param {Game} game
 * @param {Board[]} boards
 */
function noteOn(game, boards) {
  for (const [index, { rows }] of boards.entries()) {
    const note = rows.length > 0 && explainSpareCopy(rows[rows.length - 1]);
    if (note) return aboutBoard(game, index, note);
  }
  return null;
}
