/**
 * No link leads back to these games, so each is offered until another of them takes its place.
 * @param {Pick<View, "mode">} game
 */
export function isCasual({ mode }) {
  return mode === "practice" || mode === "friend";
}

/**
 * Only these count as a player's record: a friend's secret may be as hard as they please.
 * @param {Pick<View, "mode">} game
 */
export function isDrawn({ mode }) {
  return mode === "practice" || mode === "daily" || mode === "archive";
}
