// What the debugger's page knows: the user's project, its program and the machine's state.
// Nothing here touches the page: the panes listen with `on`.

import { fromBase64 } from "./bytes.js";

export const MEMORY_SIZE = 0x10000;
export const DEVICES_START = 0xffbe;
export const BYTE_WIDE = 0xffc0;
export const SP = 6;
const VISOR = 0xffdc;
const LONGEST_OFFSET = 256; // Further from a label than this, code is not named after it.
const EXPRESSION = /^\s*([+-]?)('.'|\w+)\s*(?:([+-])\s*('.'|\w+)\s*)?$/;

/** @type {DebuggerSetup} The page fills this in from the server's. */
export const setup = { followed: null, limits: { bytes: 0, lines: 0, overlays: 0, keys: 0 } };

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
const listeners = new EventTarget();

/**
 * A part of the project that the user changed, or `start` for all of it, as the page found it.
 * @typedef {"start" | "files" | "typing" | "points" | "choices"} Change
 */

/**
 * `replacing` comes just before another program is opened. `outdated` says that the page should be
 * drawn again; the page then announces `draw`.
 * @typedef {Change | "replacing" | "outdated" | "draw"} Topic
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

export function redraw() {
  announce("outdated");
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

/**
 * A number in the chosen radix, padded if hexadecimal.
 * @param {number} value
 * @param {number} [bytes]
 */
export function numeral(value, bytes = 2) {
  return project.radix === 16 ? hex(value, bytes) : String(value);
}

/** @param {number} value */
export function hex(value, bytes = 2) {
  const digits = value.toString(16).toUpperCase();
  return digits.padStart(bytes * 2, "0");
}

/**
 * Such as `BUFFER+2`, or nothing.
 * @param {number} address
 */
export function nameOf(address) {
  const isCode = program.byAddress.get(address)?.isCode;
  const variable = program.variables.find(([, at, size]) => at <= address && address < at + size);
  const [, variableStart] = variable ?? [];
  let start = variableStart ?? Math.min(address, VISOR);
  while (isCode && start > 0 && !program.labels.has(start) && address - start < LONGEST_OFFSET) {
    start -= 1;
  }
  const label = program.labels.get(start) ?? "";
  return label && start < address ? `${label}+${address - start}` : label;
}

/**
 * The value of a name, a number or a character, with an optional sign and `+offset` or `-offset`.
 * A bare number is in the radix shown. A bare offset is decimal, as in the source and in `nameOf`.
 * @param {string} written
 * @returns {number} NaN if it has none.
 */
export function evaluate(written) {
  const [, sign, term = "", operator, offset = "0"] = written.match(EXPRESSION) ?? [];
  const first = termValue(term, project.radix);
  const second = termValue(offset, 10);
  return (sign === "-" ? -first : first) + (operator === "-" ? -second : second);
}

/**
 * @param {string} term
 * @param {number} radix That of a number with no h before it.
 */
function termValue(term, radix) {
  if (term.startsWith("'")) return term.charCodeAt(1);
  const named = program.symbols.get(term.toUpperCase());
  if (named !== undefined) return named;
  const [, prefix, digits] = term.match(/^(h|0x)?([\da-f]+)$/i) ?? [];
  return Number(prefix || radix === 16 ? `0x${digits}` : digits?.match(/^\d+$/)?.[0]);
}

/**
 * Every watched byte. A variable's name stands for all of it.
 * @returns {Set<number>}
 */
export function watchedAddresses() {
  const sizes = new Map(program.variables.map(([name, , size]) => [name, size]));
  sizes.set("VISOR", MEMORY_SIZE - VISOR).set("IVET", 2);
  const addresses = project.watched.flatMap((name) => {
    const start = evaluate(name);
    return Array.from({ length: sizes.get(name) ?? 1 }, (_, offset) => start + offset);
  });
  return new Set(addresses.filter((address) => address >= 0 && address < MEMORY_SIZE));
}

/**
 * Sets or clears a breakpoint or a watchpoint.
 * @template T
 * @param {T[]} points One of the project's lists.
 * @param {T} point
 */
export function toggle(points, point) {
  if (points.includes(point)) points.splice(points.indexOf(point), 1);
  else points.push(point);
  changed("points");
}
