// The source's editor: CodeMirror, with breakpoints, addresses, the PC and the assembler's problems.

import { acceptCompletion, autocompletion, startCompletion } from "@codemirror/autocomplete";
import * as commands from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { gotoLine, openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { EditorState, MapMode, RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  GutterMarker,
  gutter,
  gutterLineClass,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { element, find, findAll, text } from "#web/js/dom.js";
import { findLines, hasPoint, toggleLine } from "./breakpoints.js";
import { labelsIn, language } from "./language.js";
import { changed, notify, on, program, project, setup, view } from "./model.js";
import { numeral } from "./values.js";

/** @import { StateEffectType, Transaction } from "@codemirror/state" */
/** @import { BlockInfo, Command, ViewUpdate } from "@codemirror/view" */

const COMPLETIONS_SHOWN = 8;
const LEAVING_MS = 2000; // How long Tab moves the focus, after Esc or after Tab brought it here.

/** @type {Record<string, Command>} What the buttons above the editor do. */
const TOOLS = {
  undo: commands.undo,
  redo: commands.redo,
  comment: commands.toggleComment,
  complete: startCompletion,
  find: openSearchPanel,
  line: gotoLine,
  definition: goToDefinition,
};
const READING_KEYS = [
  { key: "Mod-b", run: () => toggleBreakpoint(editor.state.selection.main.head) },
  { key: "Mod-g", run: gotoLine, scope: "editor search-panel" },
  { key: "Mod-h", run: openSearchPanel },
  { key: "F12", run: goToDefinition },
  ...searchKeymap,
  { key: "Escape", run: letTabLeave },
];
const WRITING_KEYS = [
  { key: "Tab", run: acceptCompletion },
  { key: "Tab", run: commands.insertTab, shift: commands.indentLess },
  { key: "Enter", run: breakLine },
  { key: "Mod-;", run: commands.toggleComment },
  ...commands.historyKeymap,
];

class Marker extends GutterMarker {
  constructor(label = "", elementClass = "") {
    super();
    this.elementClass = elementClass;
    if (label) this.toDOM = () => document.createTextNode(label);
  }
}

const DOT = new Marker("", "break");

class Remark extends WidgetType {
  /** @param {string} message The list of problems has it too, for screen readers. */
  constructor(message) {
    super();
    this.toDOM = () => element("span", { class: "remark", "aria-hidden": "true" }, message);
  }
}

/** Marks on the source. They move with each edit, until the debugger replaces them. */
class Marks {
  /** @type {StateEffectType<RangeSet<any>>} */
  #replace = StateEffect.define();
  /** @type {unknown[]} */
  #inputs = [];
  /** @type {StateField<RangeSet<any>>} */
  field = StateField.define({
    create: () => {
      this.#inputs = [];
      return RangeSet.empty;
    },
    update: (marks, { effects, changes }) =>
      effects.find((effect) => effect.is(this.#replace))?.value ?? marks.map(changes),
  });

  /**
   * @param {unknown[]} inputs The marks are made again only when one of these changes.
   * @param {() => import("@codemirror/state").Range<any>[]} make
   */
  show(inputs, make) {
    if (inputs.every((input, place) => input === this.#inputs[place])) return;
    this.#inputs = inputs;
    editor.dispatch({ effects: this.#replace.of(RangeSet.of(make(), true)) });
  }
}

const [addresses, breakpoints] = [new Marks(), new Marks()];
const [problems, lineClasses] = [new Marks(), new Marks()];

/** @type {StateEffectType<{before: number[], after: number[]}>} Undo keeps one for each edit. */
const breakpointsMoved = StateEffect.define();

/** @type {EditorView} */
let editor;

/**
 * @param {HTMLElement} root
 * @param {() => void} onUse Called when the user types or moves the cursor.
 */
export function mount(root, onUse) {
  /** @type {Record<string, (editor: EditorView, line: BlockInfo, event: any) => boolean>} */
  const onClick = { click: (_, line, event) => event.detail > 1 || toggleBreakpoint(line.from) };
  const keys = [...READING_KEYS, ...(setup.followed ? [] : WRITING_KEYS)];
  const description = { "aria-label": text("source"), "aria-describedby": "way-out" };
  const addressGutter = { class: "addresses", domEventHandlers: onClick };
  const extensions = [
    language,
    commands.history(),
    commands.invertedEffects.of(rememberBreakpoints),
    // Nothing is chosen unasked, or Enter would turn a label yet to be written into another.
    autocompletion({ selectOnOpen: false, icons: false, maxRenderedOptions: COMPLETIONS_SHOWN }),
    search({ top: true }),
    drawSelection(),
    highlightSpecialChars(),
    keymap.of([...keys, ...commands.defaultKeymap]),
    lineNumbers({ domEventHandlers: onClick }),
    gutter({ ...addressGutter, markers: ({ state }) => state.field(addresses.field) }),
    [addresses, breakpoints, problems, lineClasses].map(({ field }) => field),
    gutterLineClass.from(breakpoints.field),
    EditorView.decorations.from(problems.field),
    EditorView.decorations.from(lineClasses.field),
    indentUnit.of("\t"),
    EditorState.tabSize.of(8),
    EditorState.allowMultipleSelections.of(true),
    EditorState.readOnly.of(Boolean(setup.followed)),
    EditorState.phrases.of(setup.phrases),
    EditorView.cspNonce.of(setup.styleNonce),
    EditorView.contentAttributes.of({ id: "source", tabindex: "0", ...description }),
    EditorView.updateListener.of((update) => {
      if (update.docChanged) takeEdit(update);
      if (update.docChanged || update.selectionSet) onUse();
    }),
  ];
  const newState = () => EditorState.create({ doc: project.source, extensions });
  editor = new EditorView({ state: newState(), parent: find("#editor", root) });
  on("opened", () => {
    const scroll = setup.followed ? editor.scrollSnapshot() : EditorView.scrollIntoView(0);
    editor.setState(newState()); // With a history of its own.
    editor.dispatch({ effects: scroll });
  });
  for (const button of findAll("[data-edit]", root)) {
    button.addEventListener("click", () => {
      editor.focus();
      TOOLS[String(button.dataset.edit)](editor);
    });
  }
  root.addEventListener("keydown", ({ key }) => key === "Tab" && !editor.hasFocus && letTabLeave());
}

export function drawEditor() {
  const { build, now } = view;
  if (build !== "assembling") {
    const rows = build === "built" ? program.byLine.values() : [];
    addresses.show([view.problems, project.radix], () =>
      [...rows].flatMap(({ line, address }) => atLine(line, new Marker(numeral(address)))),
    );
    problems.show([view.problems], markProblems);
  }
  const [current, culprit] = [now?.current, now?.pause?.culprit].map((address) => {
    return (build === "built" && program.byAddress.get(address ?? -1)?.line) || 0;
  });
  breakpoints.show([project.lines], () => project.lines.flatMap((line) => atLine(line, DOT)));
  lineClasses.show([current, culprit], () => [
    ...atLine(current, Decoration.line({ class: "current" })),
    ...atLine(culprit, Decoration.line({ class: "culprit" })),
  ]);
}

/** @param {number} line Comes into sight, with some lines around it. */
export function revealLine(line) {
  const { top, bottom } = editor.lineBlockAt(lineNumbered(line).from);
  const { scrollTop, clientHeight } = editor.scrollDOM;
  const slack = Math.min(2 * editor.defaultLineHeight, clientHeight / 4);
  if (top >= scrollTop + slack && bottom <= scrollTop + clientHeight - slack) return;
  // Not `scrollIntoView`, which on a phone would also pull the page away from the other panes.
  editor.scrollDOM.scrollTo(0, top - clientHeight / 3);
}

/** @param {number} line */
export function placeCursor(line, column = 1) {
  const { from, to } = lineNumbered(line);
  const anchor = Math.min(from + column - 1, to);
  editor.focus();
  const effects = EditorView.scrollIntoView(anchor, { y: "center" });
  editor.dispatch({ selection: { anchor }, effects });
}

/** @param {number} line */
function lineNumbered(line) {
  return editor.state.doc.line(Math.min(line, editor.state.doc.lines));
}

/**
 * @param {number} line 0 for none.
 * @param {GutterMarker | Decoration} mark
 */
function atLine(line, mark) {
  return line ? [mark.range(lineNumbered(line).from)] : [];
}

/** A line shows its first error, or else its first warning. */
function markProblems() {
  const errors = view.problems.filter(({ severity }) => severity === "error");
  const byLine = new Map([...errors, ...view.problems].reverse().map((each) => [each.line, each]));
  byLine.delete(0);
  return [...byLine.values()].flatMap(({ line, column = 1, length = 1, severity, message }) => {
    const { from, to } = lineNumbered(line);
    const [start, end] = [from + column - 1, Math.min(from + column - 1 + length, to)];
    return [
      Decoration.line({ class: `has-${severity}` }).range(from),
      Decoration.widget({ widget: new Remark(message), side: 1 }).range(to),
      ...(start < end ? [Decoration.mark({ class: "underline" }).range(start, end)] : []),
    ];
  });
}

/** @param {Transaction} edit Gives the breakpoints' lines after it. */
function linesAfter({ startState: { doc }, newDoc, changes, effects }) {
  const undone = effects.flatMap((effect) => (effect.is(breakpointsMoved) ? [effect.value] : []));
  // The newest is first. Undo puts them all back, unless the user has changed them since.
  if (undone[0]?.after.join() === project.lines.join()) return undone[undone.length - 1].before;
  const lines = project.lines.flatMap((number) => {
    const line = doc.line(Math.min(number, doc.lines));
    const moved = changes.mapPos(line.from + line.text.search(/\S|$/), 1, MapMode.TrackAfter);
    // One whose line was written over is sought by its text.
    if (moved === null) return findLines([number], doc.toString(), newDoc.toString());
    return newDoc.lineAt(moved).number;
  });
  return [...new Set(lines)];
}

/** @param {Transaction} edit */
function rememberBreakpoints(edit) {
  if (!edit.docChanged) return [];
  return [breakpointsMoved.of({ before: project.lines, after: linesAfter(edit) })];
}

/** @param {ViewUpdate} update */
function takeEdit({ state, transactions }) {
  for (const edit of transactions) project.lines = linesAfter(edit);
  Object.assign(project, { source: state.doc.toString(), edited: true });
  view.notice = "";
  changed("typing");
}

/** @param {number} position */
function toggleBreakpoint(position) {
  const line = toggleLine(editor.state.doc.lineAt(position).number);
  const message = text(hasPoint("lines", line) ? "breakpointSet" : "breakpointRemoved", { line });
  editor.dispatch({ effects: EditorView.announce.of(message) });
  return true;
}

function goToDefinition() {
  const { state } = editor;
  const word = state.wordAt(state.selection.main.head);
  const sought = word && state.sliceDoc(word.from, word.to).toUpperCase();
  const label = [...labelsIn(state.doc)].find(({ name }) => name.toUpperCase() === sought);
  if (label) placeCursor(label.line, label.column);
  notify(label ? "" : text("noDefinition"));
  return true;
}

/** The new line starts under this one's instruction, past any label. */
function breakLine() {
  const { state } = editor;
  const { from } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  const lead = before.match(/^(?:\w+:(?=\s+\S))?\s*/)?.[0] ?? "";
  const typed = state.replaceSelection(`\n${lead.replace(/\S/g, " ")}`);
  editor.dispatch(typed, { scrollIntoView: true, userEvent: "input" });
  return true;
}

/** CodeMirror does this for Esc too, but not when that Esc also ends a selection. */
function letTabLeave() {
  editor.setTabFocusMode(LEAVING_MS);
  return false;
}
