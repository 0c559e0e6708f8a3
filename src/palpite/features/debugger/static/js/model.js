// What the debugger's page knows: the user's project, its program and the machine's state.
// Nothing here touches the page: the panes listen with `on`.

import { fromBase64 } from "#web/js/dom.js";

export const MEMORY_SIZE = 0x10000;
export const DEVICES_START = 0xffbe;
export const BYTE_WIDE = 0xffc0;
export const SP = 6;
export const VISOR = 0xffdc;

/** The page fills this in from the server's. */
export const setup = /** @type {DebuggerSetup} */ ({});

/** @type {Project} */
export const project = {
  name: "",
  source: "",
  isUtf8: false,
  image: "",
  edited: false,
  overlays: [],
  lines: [],
  addresses: [],
  watched: [],
  radix: 16,
  options: null,
};

export const program = {
  memory: new Uint8Array(MEMORY_SIZE),
  /** @type {Map<number, ListedRow>} */ byAddress: new Map(),
  /** @type {Map<number, ListedRow>} */ byLine: new Map(),
  /** @type {ListedRow[]} Those with no line of source. */ disassembled: [],
  /** @type {Map<number, string>} */ labels: new Map(),
  /** @type {Map<string, number>} */ symbols: new Map(),
  /** @type {ProgramNews["variables"]} */ variables: [],
};

export const view = {
  /** @type {Moment | null} */ now: null,
  /** @type {Moment | null} What changes are marked against. */ before: null,
  /** @type {SourceProblem[]} */ problems: [],
  /** @type {"assembling" | "failed" | "built"} */ build: "assembling",
  /** @type {{bytes: Uint8Array, overlays: Overlay[]} | null} As on disk. */ followed: null,
  /** A remark that stands in the status line until the next command or edit. */ notice: "",
};

/** @type {Moment | null} */
let lastPause = null;
let frame = 0;
const listeners = new EventTarget();

/**
 * A part of the project that the user changed, or `start` for all of it, as the page found it.
 * @typedef {"start" | "files" | "typing" | "points" | "choices"} Change
 */

/**
 * `replacing` comes just before another source is opened, and `opened` just after.
 * @typedef {Change | "replacing" | "opened" | "draw"} Topic
 */

/**
 * @param {Topic} topic
 * @param {() => void} listener
 */
export function on(topic, listener) {
  listeners.addEventListener(topic, listener);
}

/** @param {Topic} topic */
export function announce(topic) {
  listeners.dispatchEvent(new Event(topic));
}

/** @param {Change} topic */
export function changed(topic) {
  announce(topic);
  redraw();
}

/** The page is drawn at most once a frame. */
export function redraw() {
  if (frame) return;
  frame = requestAnimationFrame(() => {
    frame = 0;
    announce("draw");
  });
}

/** @param {string} notice */
export function notify(notice) {
  view.notice = notice;
  redraw();
}

/** @param {ProgramNews} news */
export function takeProgram({ memory, rows, labels, symbols, variables }) {
  program.memory = fromBase64(memory);
  const listed = rows.map(readRow);
  program.byAddress = new Map(listed.map((row) => [row.address, row]));
  program.byLine = new Map(listed.map((row) => [row.line, row]));
  program.disassembled = listed.filter((row) => !row.line).sort((a, b) => a.address - b.address);
  program.labels = new Map(labels);
  program.symbols = new Map(labels.map(([address, name]) => [name, address]));
  for (const [name, value] of symbols) program.symbols.set(name, value);
  program.variables = variables;
}

/** @param {MachineState} state */
export function takeState(state) {
  const memory = program.memory.slice();
  for (const [start, page] of state.changes) memory.set(fromBase64(page), start);
  const now = { ...state, memory };
  const justLoaded = !state.running && !state.canGoBack && !state.instructions;
  if (justLoaded) view.before = null;
  else if (state.running) view.before = view.now;
  else if (fingerprint(now) !== fingerprint(lastPause)) view.before = lastPause;
  if (!state.running) lastPause = now;
  view.now = now;
}

/** @param {Moment | null} moment */
function fingerprint(moment) {
  return moment ? String([moment.instructions, moment.registers, moment.changes]) : "";
}

/**
 * @param {PackedRow} row
 * @returns {ListedRow}
 */
export function readRow([address, size, isCode, line, label, text]) {
  return { address, size, isCode, line, label, text };
}
