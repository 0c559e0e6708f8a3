// The editor's rows and columns, apart from how they are drawn.

import { text } from "#web/js/dom.js";

const BETWEEN_FORMS = " | ";
/** @type {ColumnRole[]} */
const ROLES = ["word", "hint", "topic", "also"];

/**
 * @param {string} title
 * @param {ListEntry[]} entries
 * @returns {Part} With a topic or other forms only if some entry has them.
 */
export function partOfEntries(title, entries) {
  const rows = entries.map(({ word, hint, topic, also = [] }) => [
    word,
    hint ?? "",
    topic ?? "",
    also.join(BETWEEN_FORMS),
  ]);
  const isKept = ROLES.map((_, column) => column < 2 || rows.some((cells) => cells[column]));
  return {
    title,
    roles: ROLES.filter((_, column) => isKept[column]),
    rows: rows.map((cells) => ({ cells: cells.filter((_, n) => isKept[n]), isFinal: true })),
    hasHeader: false,
    remarks: [],
  };
}

/**
 * @param {string} title
 * @param {ListTable} table
 * @returns {Part}
 */
export function partOfTable(title, table) {
  const rows = table.rows.map((cells) => ({ cells, isFinal: table.words_are_final }));
  const remarks = [
    ...table.warnings.map(({ code, message }) => ({
      text: message,
      isAboutColumns: code.endsWith("_columns"),
    })),
    ...table.skipped.map((row) => ({ text: text("skippedRow", row) })),
  ];
  return { title, roles: table.roles, rows, hasHeader: table.has_header, remarks };
}

/**
 * @param {Part} part
 * @param {ColumnRole} role
 */
export function addColumn(part, role) {
  part.roles.push(role);
  for (const row of part.rows) row.cells.push("");
}

/** @param {Part} part */
export function addRow(part) {
  part.rows.push({ cells: part.roles.map(() => ""), isFinal: false });
}

/**
 * A column that had the role takes this one's in exchange, so one choice swaps word and hint.
 * @param {Part} part
 * @param {number} column
 * @param {ColumnRole} role
 */
export function giveRole({ roles }, column, role) {
  const wordColumn = roles.indexOf("word");
  const holder = role === "unused" ? -1 : roles.indexOf(role);
  if (holder >= 0) roles[holder] = roles[column];
  roles[column] = role;
  // The other forms were those of the old words.
  const formsColumn = roles.indexOf("also");
  const areStale = roles.indexOf("word") !== wordColumn && role !== "also";
  if (areStale && formsColumn >= 0) roles[formsColumn] = "unused";
}

/** @param {Part} part Those under its header, if it has one. */
export function bodyOf(part) {
  return part.rows.slice(part.hasHeader ? 1 : 0);
}

/**
 * @param {Part} part
 * @param {EditedRow} row
 * @param {ColumnRole} role
 */
export function cellOf(part, row, role) {
  return row.cells[part.roles.indexOf(role)]?.trim() ?? "";
}

/**
 * @param {Part} part
 * @param {EditedRow} row
 */
export function isBlank({ roles }, { cells }) {
  return cells.every((cell, column) => roles[column] === "unused" || !cell.trim());
}

/**
 * @param {Part[]} parts
 * @returns {Map<EditedRow, Cells>} The rows that are neither removed nor blank, in order.
 */
export function cellsOf(parts) {
  const found = new Map();
  for (const part of parts) {
    for (const row of bodyOf(part)) {
      const [word, hint, topic, also] = ROLES.map((role) => cellOf(part, row, role));
      if (row.isRemoved || isBlank(part, row)) continue;
      found.set(row, { word, hint, topic, also, is_final: row.isFinal });
    }
  }
  return found;
}
