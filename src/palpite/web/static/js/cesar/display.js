// Cesar's 36-cell dot-matrix display.

import { find, findAll } from "../lib/dom.js";

/** @type {Record<string, string>} The path of each character's dots. */
const font = JSON.parse(find("#font").textContent);

/** @param {string} cells */
export function drawDisplay(cells) {
  for (const [place, cell] of findAll(".display .cell").entries()) {
    cell.setAttribute("d", font[cells[place]]);
  }
}
