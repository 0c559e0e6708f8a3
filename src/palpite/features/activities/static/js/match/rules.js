// The whole class on one screen. A match is its start plus its events, so undoing is dropping one.

import { lettersOf, show } from "#play/js/rules/letters.js";
import { _ } from "#play/js/rules/messages.js";
import { Refusal } from "#web/js/refusal.js";
import { admit, gameOf, viewOf } from "../games.js";

const FOR_THE_WORD = 5;

/**
 * @typedef {{type: "guess", guess: Guess} | {type: "points", team: number, by: number}
 *   | {type: "pass" | "miss" | "reveal" | "next" | "end"}} MatchEvent `miss` is a team's wrong
 *   whole word, and `next` skips a word that is not over.
 */

/**
 * @typedef {object} Match It is stored.
 * @property {1} format
 * @property {string} kind
 * @property {string[]} teams
 * @property {number[]} order Of the activity's words.
 * @property {MatchEvent[]} events
 */

/**
 * @typedef {object} Standing
 * @property {number} place In the order of the words.
 * @property {Guess[]} guesses
 * @property {number} misses Each is one more error in this word.
 * @property {View["status"]} status Of this word.
 * @property {number} turn The team to play.
 * @property {number | null} solver The team that found this word.
 * @property {number[]} scores
 * @property {number} solved
 * @property {number[]} missed The words that were lost, revealed, or tried and left.
 * @property {boolean} isOver
 */

/**
 * @param {Activity} activity
 * @param {string} kind
 * @param {string[]} teams
 * @param {number} [count] Of the words.
 * @returns {Match}
 */
export function newMatch({ entries }, kind, teams, count = entries.length) {
  const drawn = entries.map((_entry, word) => ({ word, chance: Math.random() }));
  const order = drawn.sort((one, other) => one.chance - other.chance).map(({ word }) => word);
  return { format: 1, kind, teams, order: order.slice(0, count), events: [] };
}

/**
 * @param {Activity} activity
 * @param {Match} match
 */
export function replay(activity, match) {
  /** @type {Standing} */
  let standing = {
    ...atWord(0),
    turn: 0,
    scores: match.teams.map(() => 0),
    solved: 0,
    missed: [],
    isOver: false,
  };
  for (const event of match.events) standing = after(activity, match, standing, event);
  return standing;
}

/**
 * @param {Activity} activity
 * @param {Match} match
 * @param {Standing} standing
 * @param {MatchEvent} event
 * @returns {Standing}
 */
export function after(activity, match, standing, event) {
  const { place, turn, scores, missed } = standing;
  const passed = { ...standing, turn: (turn + 1) % scores.length };
  const lost = { status: /** @type {const} */ ("lost"), missed: [...missed, match.order[place]] };
  if (event.type === "pass") return passed;
  if (event.type === "points") return { ...standing, scores: added(scores, event.team, event.by) };
  if (event.type === "reveal") return { ...standing, ...lost };
  if (event.type === "next" || event.type === "end") {
    const wasTried = standing.status === "playing" && standing.guesses.length + standing.misses > 0;
    const left = { ...standing, missed: wasTried ? lost.missed : missed };
    const goesOn = event.type === "next" && place + 1 < match.order.length;
    return goesOn ? { ...left, ...atWord(place + 1) } : { ...left, isOver: true };
  }

  const guessed =
    event.type === "guess"
      ? { ...passed, guesses: [...standing.guesses, event.guess] }
      : { ...passed, misses: standing.misses + 1 };
  const view = viewWithMisses(gameIn(activity, match, guessed), guessed.misses);
  const found = lettersFound(view) - lettersFound(viewOf(gameIn(activity, match, standing)));
  if (view.status === "won") {
    const won = { status: view.status, solver: turn, solved: standing.solved + 1 };
    return { ...guessed, ...won, scores: added(scores, turn, found + FOR_THE_WORD) };
  }
  return { ...guessed, ...(view.status === "lost" && lost), scores: added(scores, turn, found) };
}

/**
 * @param {Activity} activity
 * @param {Match} match
 * @param {Standing} standing
 * @param {Typed} typed
 * @returns {MatchEvent} Throws a refusal if it may not be played, which costs no turn.
 */
export function guessEvent(activity, match, standing, typed) {
  const game = gameIn(activity, match, standing);
  const guess = admit(game, typed);
  const losesTheWord =
    game.kind === "forca" &&
    guess.of === "word" &&
    viewOf({ ...game, guesses: [guess] }).status === "lost";
  if (losesTheWord && match.teams.length > 1) return { type: "miss" };
  // A slip of the teacher's would lose the word and show it, which no undo takes back.
  const { length } = lettersOf(game.secrets[0].word);
  if (guess.of === "word" && lettersOf(guess.text).length !== length) {
    throw new Refusal(_("The word has {length} letters.", { length }), "wrong_length");
  }
  return { type: "guess", guess };
}

/**
 * @param {Activity} activity
 * @param {Match} match
 * @param {Standing} standing
 * @returns {RulesView} A word that was revealed shows as a lost one.
 */
export function viewIn(activity, match, standing) {
  const game = gameIn(activity, match, standing);
  const view = viewWithMisses(game, standing.misses);
  if (standing.status !== "lost") return view;
  const [secret] = game.secrets;
  return { ...view, status: standing.status, answers: [show(secret.word)], entries: [secret] };
}

/**
 * @param {import("../games.js").WordGame} game
 * @param {number} misses Only Forca has any.
 * @returns {RulesView}
 */
function viewWithMisses(game, misses) {
  const view = /** @type {ForcaView} */ (viewOf(game));
  if (misses === 0) return view;
  const errors = view.errors + misses;
  const status = errors >= view.max_errors ? "lost" : view.status;
  return /** @type {ForcaView} */ ({ ...view, turn: view.turn + misses, errors, status });
}

/**
 * @param {number[]} scores
 * @returns {{team: number, rank: number}[]} The best first. Teams that tie share a rank.
 */
export function ranking(scores) {
  const ranked = scores.map((score, team) => ({
    team,
    rank: 1 + scores.filter((other) => other > score).length,
  }));
  return ranked.sort((one, other) => one.rank - other.rank);
}

/**
 * @param {number} place
 * @returns {Pick<Standing, "place" | "guesses" | "misses" | "status" | "solver">}
 */
function atWord(place) {
  return { place, guesses: [], misses: 0, status: "playing", solver: null };
}

/**
 * @param {Activity} activity
 * @param {Match} match
 * @param {Standing} standing
 */
function gameIn(activity, { kind, order }, { place, guesses }) {
  return gameOf({ ...activity, kind }, order[place], guesses);
}

/** @param {RulesView} view How many of the word's letters are known in their places. */
function lettersFound(view) {
  if (view.kind === "forca") return /** @type {ForcaView} */ (view).hits;
  const [{ rows }] = /** @type {HardwordView} */ (view).boards;
  const places = rows.flatMap(({ marks }) =>
    marks.flatMap((mark, n) => (mark === "exact" ? n : [])),
  );
  return new Set(places).size;
}

/**
 * @param {number[]} scores
 * @param {number} team
 * @param {number} points
 */
function added(scores, team, points) {
  return scores.map((score, each) => (each === team ? score + points : score));
}
