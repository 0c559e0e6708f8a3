// What the backend says of each row, asked for once and remembered.

import { lists } from "#backend/lists.js";
import { cellsOf } from "./parts.js";

const ROWS_AT_ONCE = 1000;

/** @typedef {{row: EditedRow, cells: Cells, verdict: Verdict, isDuplicate: boolean}} Judged */

/** @type {Map<string, Verdict>} By a row's cells, as JSON. */
const verdicts = new Map();

/**
 * @param {Part[]} parts
 * @returns {Promise<Map<EditedRow, Judged>>} Of the rows as they stood when this was called.
 */
export async function judge(parts) {
  const rows = cellsOf(parts);
  const unknown = [...rows.values()].filter((cells) => !verdicts.has(JSON.stringify(cells)));
  for (let first = 0; first < unknown.length; first += ROWS_AT_ONCE) {
    const batch = unknown.slice(first, first + ROWS_AT_ONCE);
    const answers = await lists.validateRows(batch);
    for (const [place, cells] of batch.entries()) {
      verdicts.set(JSON.stringify(cells), answers[place]);
    }
  }
  const judged = new Map();
  const seen = new Set();
  for (const [row, cells] of rows) {
    const verdict = /** @type {Verdict} */ (verdicts.get(JSON.stringify(cells)));
    const key = "key" in verdict ? verdict.key : null;
    judged.set(row, { row, cells, verdict, isDuplicate: key !== null && seen.has(key) });
    seen.add(key);
  }
  return judged;
}

/**
 * @param {Map<EditedRow, Judged>} judged
 * @returns {{row: EditedRow, entry: ListEntry, kinds: string[]}[]} Of the rows that can be played.
 */
export function playable(judged) {
  return [...judged.values()].flatMap(({ row, cells, verdict }) => {
    if ("problem" in verdict) return [];
    // What is undefined is not sent, and a long list is half the size for it.
    const entry = {
      word: verdict.word,
      hint: verdict.hint ?? (cells.hint || undefined),
      topic: cells.topic || undefined,
      also: verdict.also.length > 0 ? verdict.also : undefined,
    };
    return [{ row, entry, kinds: verdict.kinds }];
  });
}
