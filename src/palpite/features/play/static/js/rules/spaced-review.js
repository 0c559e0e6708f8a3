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
 * @param {(id: string) => Entry[]} entriesOf Of a list, which has none once it is deleted.
 * @returns {MetTerm[]} Each word once, from A to Z.
 */
export function terms(games, entriesOf) {
  const listIds = new Set(games.flatMap((game) => game.listId ?? []));
  const lists = new Map([...listIds].map((id) => [id, entriesOf(id)]));
  /** @type {Map<string, MetTerm>} */
  const met = new Map();
  for (const latest of finishedGames(games)) {
    const list = lists.get(latest.listId ?? "");
    for (const [place, knowledge] of (knowledgeOf(latest) ?? []).entries()) {
      const secret = latest.secrets[place];
      // A list's word is as the list has it now, and goes if it has left the list.
      const entry = list ? list.find(({ word }) => word === secret.word) : secret;
      if (!entry) continue;
      const word = fold(entry.word);
      const earlier = met.get(word) ?? { reviewsPassed: 0, due: null };
      met.set(word, { entry, latest, ...nextReview(earlier, knowledge, latest.movedAt) });
    }
  }
  return [...met].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, term]) => term);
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
  const { secrets, guesses, status, hints, hintedAt = 0, unknown = [] } = game;
  if (!isDrawn(game) || status === "playing") return null;
  const unaided = hints ? guesses.slice(0, hintedAt) : guesses;
  return secrets.map(({ word }, place) => {
    const isFound =
      (status === "won" && !hints) || unaided.some((guess) => fold(guess.text) === fold(word));
    if (!isFound) return "missed";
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
