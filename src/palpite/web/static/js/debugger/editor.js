// The source: a transparent text area over its coloured lines, which are also the listing.

import { element, find } from "../lib/dom.js";
import { columns, linesToCursor, offsetOf, revealCursor, turnPage } from "./cursor.js";
import { shortcutOf } from "./keys.js";
import { changed, numeral, program, project, setup, toggle, view } from "./model.js";
import { classes, onPick, Rows } from "./rows.js";
import { changeSource } from "./source.js";
import { highlight } from "./syntax.js";

const LONGEST_LINE = 1001; // The assembler reads no further.

/** @type {HTMLTextAreaElement} */
let field;
/** @type {Rows} */
let rows;
/** @type {string | null} */
let shown = null;
/** @type {string[]} */
let lines = [];
let tabLeaves = true;

/** @param {HTMLElement} root */
export function mount(root) {
  field = find("#source", root);
  rows = new Rows(find("#editor", root), drawLine);
  field.addEventListener("input", () => {
    project.edited = true;
    changeSource(field.value);
    changed("typing");
    drawEditor();
    revealCursor(field, rows.scroller);
  });
  field.addEventListener("scroll", () => field.scrollTo(0, 0)); // Its parent does the scrolling.
  field.addEventListener("blur", () => {
    tabLeaves = true;
  });
  field.addEventListener("pointerdown", () => {
    tabLeaves = false;
  });
  field.addEventListener("keydown", press);
  onPick(rows.holder, "line", ({ line }) => toggleLine(Number(line)));
}

/** @param {KeyboardEvent} event */
function press(event) {
  const { key } = event;
  const shortcut = shortcutOf(event);
  if (shortcut === "Ctrl+B") {
    event.preventDefault();
    toggleLine(linesToCursor(field).length);
  } else if (shortcut === "Tab" && !tabLeaves) {
    insert(event, "\t");
  } else if (key === "Enter" && !event.isComposing) {
    const before = field.value.slice(0, field.selectionStart).split("\n").at(-1);
    const lead = before?.match(/^(?:\w+:(?=\s+\S))?\s*/)?.[0] ?? "";
    insert(event, `\n${lead.replace(/\S/g, " ")}`);
  } else if (/^(Shift\+)?Page(Up|Down)$/.test(shortcut)) {
    event.preventDefault();
    turnPage(field, rows.scroller, event);
  } else if (/^(Arrow|Home|End)/.test(key)) {
    requestAnimationFrame(() => revealCursor(field, rows.scroller)); // It has yet to move.
  }
  if (key !== "Tab") tabLeaves = key === "Escape";
}

export function drawEditor() {
  if (shown !== project.source) {
    shown = project.source;
    lines = shown.split("\n");
    if (field.value !== shown) field.value = shown;
    const widest = lines.reduce((most, line) => Math.max(most, columns(line)), 0);
    rows.scroller.style.setProperty("--columns", String(widest));
  }
  field.readOnly = Boolean(setup.followed);
  rows.draw(lines.length);
}

/** @param {number} line */
export function revealLine(line) {
  rows.reveal(line - 1);
}

/** @param {number} line */
export function placeCursor(line, column = 1) {
  const start = offsetOf(lines, line - 1) + column - 1;
  field.setSelectionRange(start, start);
  field.focus({ preventScroll: true });
  revealLine(line);
  revealCursor(field, rows.scroller);
}

/** @param {number} line A label or a comment passes its breakpoint to the next instruction. */
function toggleLine(line) {
  let target = line;
  if (view.build === "built" && !project.lines.includes(line)) {
    while (target <= lines.length && !program.byLine.get(target)?.isCode) target++;
  }
  if (target <= lines.length) toggle(project.lines, target);
}

/**
 * @param {KeyboardEvent} event
 * @param {string} typed
 */
function insert(event, typed) {
  // Deprecated, but nothing else leaves the browser's undo working.
  if (!field.readOnly && document.execCommand("insertText", false, typed)) event.preventDefault();
}

/** @param {number} index */
function drawLine(index) {
  const [line, source] = [index + 1, lines[index].slice(0, LONGEST_LINE)];
  const address = view.build === "built" ? program.byLine.get(line)?.address : undefined;
  const here = view.problems.filter((problem) => problem.line === line);
  const problem = here.find(({ severity }) => severity === "error") ?? here[0];
  return element(
    "div",
    classes({ ...marksAt(address), [`has-${problem?.severity}`]: problem }),
    element(
      "span",
      { ...classes({ gutter: true, break: project.lines.includes(line) }), "data-line": `${line}` },
      element("span", {}, String(line)),
      element("span", {}, address === undefined ? "" : numeral(address)),
    ),
    element("span", { class: "text" }, ...highlight(source), problem ? underline(problem) : ""),
    problem ? element("span", { class: "remark" }, problem.message) : "",
  );
}

/** @param {SourceProblem} problem */
function underline({ line, column = 1, length = 1 }) {
  const [source, start] = [lines[line - 1], column - 1];
  const mistaken = element("u", {}, source.slice(start, start + length) || " ");
  return element("span", { class: "underline" }, source.slice(0, start), mistaken);
}

/** @param {number | undefined} address */
export function marksAt(address) {
  const known = address !== undefined;
  return {
    current: known && address === view.now?.current,
    culprit: known && address === view.now?.pause?.culprit,
  };
}
