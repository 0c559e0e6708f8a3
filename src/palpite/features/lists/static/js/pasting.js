// Cells that were copied from a spreadsheet, and putting them into a table.

import { addColumn, addRow } from "./parts.js";

// A spreadsheet puts quotation marks around a cell that has a line break.
const CELL = /(?:"((?:[^"]|"")*\n(?:[^"]|"")*)"|([^\t\n]*))(\t|\n)/g;

/**
 * @param {string} pasted
 * @returns {string[][]} With its blank rows, since they keep the others beside their words.
 */
export function cellsIn(pasted) {
  /** @type {string[][]} */
  const rows = [[]];
  const lines = `${pasted.replace(/\r\n?/g, "\n").trimEnd()}\n`;
  for (const [, quoted, bare, end] of lines.matchAll(CELL)) {
    rows[rows.length - 1].push((quoted?.replaceAll('""', '"') ?? bare).trim());
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/**
 * @param {EditedRow[]} rows
 * @param {number} column
 * @param {string[][]} pasted
 * @returns {number} How many cells would lose their text, apart from the one that is pasted in.
 */
export function countReplaced(rows, column, pasted) {
  const replaced = pasted.flatMap((cells, down) =>
    cells.filter((cell, across) => {
      const old = rows[down]?.cells[column + across]?.trim();
      return down + across > 0 && old && old !== cell;
    }),
  );
  return replaced.length;
}

/**
 * As in a spreadsheet, from a cell down and to its right. The table grows to hold them.
 * @param {Part} part
 * @param {EditedRow[]} rows From that cell's down.
 * @param {number} column
 * @param {string[][]} pasted
 */
export function fillIn(part, rows, column, pasted) {
  for (const [down, cells] of pasted.entries()) {
    while (part.roles.length < column + cells.length) addColumn(part, "unused");
    const row = rows[down] ?? addRow(part);
    row.cells.splice(column, cells.length, ...cells);
  }
}
