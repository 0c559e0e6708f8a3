// Keeping the editor's cursor in sight. The text area is as large as its text and its parent does
// the scrolling, so the browser knows neither when the cursor is hidden nor how long a page is.

import { ROW_HEIGHT } from "./rows.js";

const TAB_SIZE = 8;
const SPARE_COLUMNS = 3;

/** @param {string} line How wide it is drawn. */
export function columns(line) {
  const pieces = line.split("\t");
  return pieces.reduce((at, piece) => at - (at % TAB_SIZE) + TAB_SIZE + piece.length, -TAB_SIZE);
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {HTMLElement} scroller
 */
export function revealCursor(field, scroller) {
  const above = linesToCursor(field);
  const style = getComputedStyle(field);
  const gutter = Number.parseFloat(style.marginLeft);
  const letter = Number.parseFloat(style.paddingLeft); // One character wide.
  const x = columns(above[above.length - 1]) * letter;
  const y = (above.length - 1) * ROW_HEIGHT;
  const [spare, width] = [SPARE_COLUMNS * letter, scroller.clientWidth - gutter];
  scroller.scrollLeft = clamp(scroller.scrollLeft, x + spare - width, x - spare);
  scroller.scrollTop = clamp(scroller.scrollTop, y + 2 * ROW_HEIGHT - scroller.clientHeight, y);
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {HTMLElement} scroller
 * @param {KeyboardEvent} event PageUp or PageDown. With Shift, it selects.
 */
export function turnPage(field, scroller, { key, shiftKey }) {
  const page = Math.max(Math.floor(scroller.clientHeight / ROW_HEIGHT) - 2, 1);
  const rows = key === "PageUp" ? -page : page;
  const [lines, above] = [field.value.split("\n"), linesToCursor(field)];
  const row = clamp(above.length - 1 + rows, 0, lines.length - 1);
  const column = Math.min(above[above.length - 1].length, lines[row].length);
  const to = offsetOf(lines, row) + column;
  const from = shiftKey ? selectionOf(field).anchor : to;
  const direction = to < from ? "backward" : "forward";
  field.setSelectionRange(Math.min(from, to), Math.max(from, to), direction);
  scroller.scrollTop += rows * ROW_HEIGHT;
  revealCursor(field, scroller);
}

/**
 * @param {string[]} lines
 * @param {number} row Gives how many characters come before it.
 */
export function offsetOf(lines, row) {
  return lines.slice(0, row).reduce((sum, line) => sum + line.length + 1, 0);
}

/** @param {HTMLTextAreaElement} field The last of them ends at the cursor. */
export function linesToCursor(field) {
  return field.value.slice(0, selectionOf(field).cursor).split("\n");
}

/** @param {HTMLTextAreaElement} field */
function selectionOf({ selectionStart: start, selectionEnd: end, selectionDirection }) {
  const isBackward = selectionDirection === "backward";
  return isBackward ? { anchor: end, cursor: start } : { anchor: start, cursor: end };
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}
