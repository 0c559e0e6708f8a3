// The one rule for two copies of a game, as in play/merging.py.

import { fold } from "./letters.js";

/**
 * @param {SavedGame} one
 * @param {SavedGame} other
 * @returns {SavedGame[]} The better copy, and the other too if it was finished on other words.
 */
export function merge(one, other) {
  const [better, worse] = isBetter(other, one) ? [other, one] : [one, other];
  if (wordsOf(better) === wordsOf(worse)) {
    const unknown = [...new Set([...(better.unknown ?? []), ...(worse.unknown ?? [])])];
    return [unknown.length > 0 ? { ...better, unknown } : better];
  }
  if (worse.status === "playing") return [better];
  return [better, { ...worse, id: `${worse.id}-${worse.startedAt}`, mode: "practice", day: null }];
}

/** @param {SavedGame} game */
function wordsOf({ secrets }) {
  return secrets.map(({ word }) => fold(word)).join();
}

/**
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
function isBetter(one, other) {
  const [ones, others] = [rank(one), rank(other)];
  const place = ones.findIndex((part, index) => part !== others[index]);
  return place >= 0 && ones[place] < others[place];
}

/** @param {SavedGame} game Lower is better. */
function rank({ status, mode, hints, score, guesses, startedAt }) {
  const play = status === "won" ? [hints, score] : [-guesses.length, -hints];
  return [status === "playing", mode !== "daily", status !== "won", ...play, startedAt].map(Number);
}
