// A finished game as a grid that gives nothing away.

const SQUARES = {
  normal: { exact: "🟩", present: "🟡", absent: "⬛" },
  high: { exact: "🟧", present: "🔵", absent: "⬛" },
};

/** @typedef {Record<Mark, string>} Squares */

/**
 * @template {View} V
 * @typedef {(view: V, squares: Squares) => {score: string, grid: string}} Summarise
 */

/**
 * @template {View} V
 * @param {V} view
 * @param {Summarise<V>} summarise The game's own part.
 * @param {{highContrast: boolean, address: string}} page
 */
export function shareText(view, summarise, { highContrast, address }) {
  const { score, grid } = summarise(view, highContrast ? SQUARES.high : SQUARES.normal);
  const name = view.puzzle[0].toUpperCase() + view.puzzle.slice(1);
  const title = ["Palpite", name, view.day, score, view.hints && "💡"].filter(Boolean).join(" ");
  return [title, grid, address].join("\n\n");
}
