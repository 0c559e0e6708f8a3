// A finished game as a grid that gives nothing away.

import "../lib/copy.js";
import { find } from "../lib/dom.js";

const SQUARES = {
  normal: { exact: "🟩", present: "🟡", absent: "⬛" },
  high: { exact: "🟧", present: "🔵", absent: "⬛" },
};

/** @param {ForcaView | HardwordView} view */
export function share(view) {
  const squares = SQUARES[document.documentElement.dataset.contrast === "high" ? "high" : "normal"];
  const [score, grid] = view.kind === "forca" ? forca(view, squares) : hardword(view, squares);
  const name = view.puzzle[0].toUpperCase() + view.puzzle.slice(1);
  const title = ["Palpite", name, view.day, score, view.hints && "💡"].filter(Boolean).join(" ");
  const message = [title, grid, location.origin + location.pathname].join("\n\n");
  /** @type {HTMLTextAreaElement} */
  const field = find("#sharing textarea");
  field.value = message;
  field.rows = Math.min(message.split("\n").length, 11);
  find("#sharing [role=status]").textContent = "";
  /** @type {HTMLDialogElement} */ (find("#sharing")).showModal();
  find("#sharing .copy").focus();
}

/**
 * @param {ForcaView} view
 * @param {Record<Mark, string>} squares
 */
function forca({ status, errors, max_errors, keys, turn }, squares) {
  const letters = Object.values(keys).map((mark) => squares[mark]);
  const wholeWord = turn > letters.length ? (status === "won" ? "🎯" : "❌") : "";
  return [`${max_errors - errors}/${max_errors} 🔋`, letters.join("") + wholeWord];
}

/**
 * @param {HardwordView} view
 * @param {Record<Mark, string>} squares
 */
function hardword({ status, turn, tries, hard, boards, length }, squares) {
  const pairs = [boards.slice(0, 2), boards.slice(2)].filter((pair) => pair.length);
  const grids = pairs.map((pair) => {
    const height = Math.max(...pair.map((board) => board.rows.length));
    const line = (/** @type {number} */ row) =>
      pair.map(
        ({ rows }) => rows[row]?.marks.map((m) => squares[m]).join("") ?? "⬜".repeat(length),
      );
    return Array.from({ length: height }, (_, row) => line(row).join(" ")).join("\n");
  });
  return [`${status === "won" ? turn : "X"}/${tries}${hard ? "*" : ""}`, grids.join("\n\n")];
}
