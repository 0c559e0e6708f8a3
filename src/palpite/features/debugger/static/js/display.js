// Cesar's 36-cell dot-matrix display.

import { dataIn, findAll } from "#web/js/dom.js";

/**
 * @param {HTMLElement} root
 * @returns {(cells: string) => void} Draws the display.
 */
export function mount(root) {
  /** @type {Record<string, string>} The path of each character's dots. */
  const font = dataIn("#font", root);
  const paths = findAll(".display .cell", root);
  return (cells) => {
    for (const [place, path] of paths.entries()) path.setAttribute("d", font[cells[place]]);
  };
}
