// A roll's rows and records, apart from how they are drawn.

import { bodyOf, cellOf, isBlank, partOfTable } from "#lists/js/parts.js";
import { request } from "#web/js/api.js";

/** @type {RollRole[]} */
const ROLES = ["name", "surname", "email", "number"];

/** @type {(title: string, source: string | Blob, separator: string) => Promise<RollPart>} */
export async function readPart(title, source, separator) {
  const query = new URLSearchParams(separator ? { separator } : {});
  const table = await request("POST", `/rolls/table?${query}`, new Blob([source]));
  const part = partOfTable(title, table);
  for (const [place, row] of rowsOf(part).entries()) {
    row.leftOut = table.left_out[place];
    row.isRemoved = Boolean(row.leftOut);
  }
  /** @type {{code: string, message: string}[]} */
  const warnings = table.warnings;
  const doubts = warnings.filter(({ code }) => code === "unclear_roll").map((each) => each.message);
  return { ...part, source, separator, doubts };
}

/**
 * @param {Part} part Its rows that `others` have too are struck out.
 * @param {Part[]} others
 * @param {string} reason
 */
export function strikeRepeats(part, others, reason) {
  const keyOf = (/** @type {RollCells} */ { name, surname, email, number }) =>
    [`${name} ${surname}`.trim(), email, number].join("\n").toLowerCase();
  const present = new Set(others.flatMap(cellsOf).map(([, cells]) => keyOf(cells)));
  for (const [row, cells] of cellsOf(part)) {
    if (present.has(keyOf(cells))) Object.assign(row, { isRemoved: true, leftOut: reason });
  }
}

/**
 * @param {SavedClass} saved
 * @returns {RollDraft} With no changes yet.
 */
export function draftOf(saved) {
  const rows = [...saved.roll, ...saved.removed].map((pupil) => ({
    id: pupil.id,
    cells: [pupil.name, pupil.email ?? "", pupil.number ?? ""],
    isRemoved: pupil.removed,
  }));
  /** @type {ColumnRole[]} */
  const roles = ["name", "email", "number"];
  const own = { title: "", roles, rows, hasHeader: false, hasFixedRoles: true, remarks: [] };
  return { saved, own, pasted: [], keptIds: [], typed: "" };
}

/**
 * The changes of `draft`, made again to a class that has been saved elsewhere since.
 * @param {RollDraft} draft
 * @param {SavedClass} saved
 * @returns {RollDraft}
 */
export function rebased(draft, saved) {
  const { own } = draftOf(saved);
  const [before, mine] = [draftOf(draft.saved).own, draft.own].map(rowsById);
  const added = new Set();
  for (const row of rowsOf(own)) {
    const [old, edited] = [before.get(row.id), mine.get(row.id)];
    if (old && edited) redo(old, edited, row);
    else added.add(row.cells[0]);
  }
  // The other save may have been this very draft, and only its reply lost.
  own.rows.push(...rowsOf(draft.own).filter((row) => !row.id && !added.has(row.cells[0].trim())));
  for (const row of draft.pasted.flatMap(rowsOf)) row.was = undefined;
  return { ...draft, saved, own: { ...own, isEdited: true } };
}

/**
 * @param {RollRow} old
 * @param {RollRow} edited
 * @param {RollRow} row It gets whatever was changed from `old` to `edited`.
 */
function redo(old, edited, row) {
  for (const [column, cell] of edited.cells.entries()) {
    if (cell !== old.cells[column]) row.cells[column] = cell;
  }
  if (edited.isRemoved !== old.isRemoved) row.isRemoved = edited.isRemoved;
  if (edited.nearMissesCount !== old.nearMissesCount) row.nearMissesCount = edited.nearMissesCount;
}

/** @param {RollDraft} draft The tables that the teacher sees. */
export function partsOf({ own, pasted }) {
  return pasted.length > 0 ? pasted : [own];
}

/**
 * Ask the server what each row gives, and who it was.
 * @param {RollDraft} draft
 * @returns {Promise<RollReview>}
 */
export async function review(draft) {
  const earlier = earlierOf(draft);
  const cells = new Map(partsOf(draft).flatMap(cellsOf));
  const kept = earlier.filter(({ id }) => draft.keptIds.includes(id));
  const rows = [...cells.values(), ...kept.map(({ id, name }) => ({ name, was: id }))];
  /** @type {RollVerdict[]} */
  const verdicts = await request("POST", "/rolls/verdicts", { rows, earlier });
  return {
    earlier: new Map(earlier.map((pupil) => [pupil.id, pupil])),
    verdicts: new Map([...cells.keys()].map((row, place) => [row, verdicts[place]])),
    kept: verdicts.slice(cells.size),
  };
}

/**
 * @param {RollReview} reviewed
 * @param {RollRow} row
 */
export function nearMissesCount({ earlier, verdicts }, row) {
  const was = earlier.get((verdicts.has(row) ? verdicts.get(row)?.was : row.id) ?? "");
  return row.nearMissesCount ?? was?.near_misses_count ?? false;
}

/**
 * The records to save.
 * @param {RollReview} reviewed
 * @param {SavedClass} saved
 */
export function pupilsOf(reviewed, saved) {
  const savedIds = new Set([...saved.roll, ...saved.removed].map(({ id }) => id));
  const verdicts = new Map(reviewed.verdicts);
  for (const kept of reviewed.kept) verdicts.set({ cells: [] }, kept);
  return [...verdicts].map(([row, { name, email, number, was }]) => ({
    id: was && savedIds.has(was) ? was : null,
    name,
    email,
    number,
    near_misses_count: nearMissesCount({ ...reviewed, verdicts }, row),
  }));
}

/**
 * Who a row may turn out to be. One whose name was typed over is as they were saved.
 * @param {RollDraft} draft
 * @returns {Pupil[]}
 */
export function earlierOf({ saved, own, pasted }) {
  const records = new Map([...saved.roll, ...saved.removed].map((pupil) => [pupil.id, pupil]));
  const isCompared = (/** @type {RollRow} */ row) =>
    row.id || (pasted.length > 0 && !row.isRemoved && !isBlank(own, row));
  const rows = rowsOf(own).filter(isCompared);
  return rows.map(({ id, cells, isRemoved = false, nearMissesCount }, place) => {
    const record = records.get(id ?? "");
    if (record && record.name !== cells[0]) return { ...record, removed: isRemoved };
    return {
      id: id ?? `unsaved-${place}`,
      name: cells[0],
      email: cells[1] || null,
      number: cells[2] || null,
      removed: isRemoved,
      near_misses_count: nearMissesCount ?? record?.near_misses_count ?? false,
    };
  });
}

/**
 * @param {Part} part
 * @returns {[RollRow, RollCells][]} A saved student whose cells were emptied is not passed over.
 */
function cellsOf(part) {
  /** @type {RollRow[]} */
  const body = bodyOf(part);
  const rows = body.filter((row) => !row.isRemoved && (row.id || !isBlank(part, row)));
  return rows.map((row) => {
    const [name, surname, email, number] = ROLES.map((role) => cellOf(part, row, role));
    return [row, { name, surname, email, number, id: row.id, was: row.was }];
  });
}

/**
 * @param {Part} part
 * @returns {RollRow[]}
 */
export function rowsOf(part) {
  return part.rows;
}

/** @param {Part} part */
function rowsById(part) {
  return new Map(rowsOf(part).map((row) => [row.id, row]));
}
