// The words that a player has met, and when each comes back, as in play/spaced_review.py.

import { addDays, localDay } from "#web/js/dates.js";
import { isDrawn } from "#web/js/modes.js";
import { fold } from "./letters.js";

const INTERVALS = [1, 3, 7, 30];

/** @typedef {Term & {latest: SavedGame, reviewsPassed: number}} MetTerm */

/** @param {SavedGame[]} games The finished ones on drawn words, in the order that they ended. */
export function finishedGames(games) {
  const finished = games.filter((game) => isDrawn(game) && game.status !== "playing");
  return finished.sort((one, other) => one.movedAt - other.movedAt);
}

/**
 * @param {SavedGame[]} games
 * @param {string[]} listIds A deleted list takes its words out of review.
 * @returns {MetTerm[]} Each word once, from A to Z.
 */
export function terms(games, listIds) {
  /** @type {Map<string, MetTerm>} */
  const met = new Map();
  for (const latest of finishedGames(games)) {
    for (const [place, knowledge] of (knowledgeOf(latest) ?? []).entries()) {
      const entry = latest.secrets[place];
      const word = fold(entry.word);
      const earlier = met.get(word) ?? { reviewsPassed: 0, due: null };
      met.set(word, { entry, latest, ...nextReview(earlier, knowledge, latest.movedAt) });
    }
  }
  const sorted = [...met].sort(([one], [other]) => (one < other ? -1 : 1));
  return sorted.map(([, term]) => {
    const { listId } = term.latest;
    return listId && !listIds.includes(listId) ? { ...term, due: null } : term;
  });
}

/**
 * @param {Term} term
 * @param {string} today
 */
export function isDue({ due }, today) {
  return due !== null && due <= today;
}

/**
 * @param {SavedGame} game
 * @returns {Knowledge[] | null}
 */
export function knowledgeOf(game) {
  const { secrets, guesses, status, hints, unknown = [] } = game;
  if (!isDrawn(game) || status === "playing") return null;
  return secrets.map(({ word }, place) => {
    const found = status === "won" || guesses.some((guess) => fold(guess.text) === fold(word));
    if (hints || !found) return "missed";
    return unknown.includes(place) ? "unknown" : "known";
  });
}

/**
 * @param {Pick<MetTerm, "reviewsPassed" | "due">} term
 * @param {Knowledge} knowledge
 * @param {number} endedAt
 */
function nextReview({ reviewsPassed, due }, knowledge, endedAt) {
  const isKnown = knowledge === "known";
  if (isKnown && (due === null || due > localDay(endedAt))) return { reviewsPassed, due };
  const passed = isKnown ? reviewsPassed + 1 : 0;
  const next = passed < INTERVALS.length ? addDays(localDay(endedAt), INTERVALS[passed]) : null;
  return { reviewsPassed: passed, due: next };
}
