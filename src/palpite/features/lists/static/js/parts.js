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
    rows: rows.map((cells) => ({
      cells: cells.filter((_, column) => isKept[column]),
      finalWord: cells[0],
      savedForms: cells[3] || undefined,
    })),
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
  const { roles, has_header: hasHeader, shape, other_shape: otherShape } = table;
  /** @type {EditedRow[]} */
  const rows = table.rows.map((cells) => ({ cells }));
  for (const place of table.final_rows ?? []) {
    rows[place].finalWord = rows[place].cells[roles.indexOf("word")];
  }
  const remarks = [
    ...table.warnings.map(({ code, message }) => ({
      text: message,
      isAboutColumns: code.endsWith("_columns"),
    })),
    ...table.skipped.map(({ cells, place, ...row }) => ({
      text: text("skippedRow", row),
      skipped: shape && cells.length > 0 ? { cells, place } : undefined,
    })),
  ];
  return { title, roles, rows, hasHeader, remarks, shape, otherShape };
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
  const row = { cells: part.roles.map(() => "") };
  part.rows.push(row);
  return row;
}

/**
 * @param {Part} part
 * @param {number} number Of the remark that tells of a skipped row.
 * @returns {EditedRow} That row, back in its place.
 */
export function bringBack(part, number) {
  const [{ skipped }] = part.remarks.splice(number, 1);
  const row = { cells: part.roles.map((_, column) => skipped?.cells[column] ?? "") };
  part.rows.splice(Math.max(skipped?.place ?? 0, part.hasHeader ? 1 : 0), 0, row);
  for (const later of part.remarks.slice(number)) {
    if (later.skipped) later.skipped.place += 1;
  }
  return row;
}

/**
 * A column that had the role takes this one's in exchange, so one choice swaps word and hint.
 * @param {Part} part
 * @param {number} column
 * @param {ColumnRole} role
 */
export function giveRole(part, column, role) {
  const { roles } = part;
  const wordColumn = roles.indexOf("word");
  const isAboutForms = role === "also" || roles[column] === "also";
  const holder = role === "unused" ? -1 : roles.indexOf(role);
  if (holder >= 0) roles[holder] = roles[column];
  roles[column] = role;
  if (isAboutForms || part.formsAside?.column === column) part.formsAside = undefined;
  else if (roles.indexOf("word") !== wordColumn) moveForms(part, wordColumn);
}

/**
 * Other forms belong to their words, so they are set aside until those are the words again.
 * @param {Part} part
 * @param {number} wordColumn Where the words were until now.
 */
function moveForms(part, wordColumn) {
  const { roles, formsAside } = part;
  const column = roles.indexOf("also");
  if (column >= 0) {
    roles[column] = "unused";
    part.formsAside = { column, wordColumn };
  } else if (formsAside?.wordColumn === roles.indexOf("word")) {
    roles[formsAside.column] = "also";
    part.formsAside = undefined;
  }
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
      found.set(row, { word, hint, topic, also, is_final: word === row.finalWord });
    }
  }
  return found;
}
