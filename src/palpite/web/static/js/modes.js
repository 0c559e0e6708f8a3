/**
 * No link leads back to these games, so each is offered until another of them takes its place.
 * @param {Pick<View, "mode">} game
 */
export function isCasual({ mode }) {
  return mode === "practice" || mode === "friend";
}
