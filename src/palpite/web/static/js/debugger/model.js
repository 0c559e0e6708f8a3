// What the debugger's page knows: the user's project, its program and the machine's state.

import { find, text } from "../lib/dom.js";
import { fromBase64 } from "./bytes.js";

export const MEMORY_SIZE = 0x10000;
export const DEVICES_START = 0xffbe;
export const BYTE_WIDE = 0xffc0;
export const SP = 6;
export const PC = 7;
const VISOR = 0xffdc;
const KEEP_MS = 300; // Storing a long source at every key would slow the typing.

/** @type {{followed: {name: string, path: string} | null, limits: Record<string, number>}} */
export const setup = JSON.parse(find("#setup").textContent);
const STORAGE_KEY = `palpite.workbench:${setup.followed?.path ?? ""}`;

/** @type {Project} */
export const project = {
  ...{ name: "", source: "", image: "", edited: false, overlays: [] },
  ...{ lines: [], addresses: [], watched: [], radix: 16, options: null },
  ...recall(),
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
  /** @type {Uint8Array | null} The file on disk, while it is followed. */ followed: null,
  /** A remark that stands in the status line until the next command. */ notice: "",
};

/** @type {Moment | null} */
let lastPause = null;
const listeners = new EventTarget();
let redrawing = false;
let keepTimer = 0;

addEventListener("pagehide", () => keepTimer && keep());

/**
 * @param {"files" | "typing" | "points" | "draw"} topic
 * @param {() => void} listener
 */
export function on(topic, listener) {
  listeners.addEventListener(topic, listener);
}

/** @param {"files" | "typing" | "points"} [topic] What the machine must be told of. */
export function changed(topic) {
  clearTimeout(keepTimer);
  if (topic === "typing") keepTimer = setTimeout(keep, KEEP_MS);
  else keep();
  if (topic) listeners.dispatchEvent(new Event(topic));
  redraw();
}

export function redraw() {
  if (redrawing) return;
  redrawing = true;
  requestAnimationFrame(() => {
    redrawing = false;
    listeners.dispatchEvent(new Event("draw"));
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
  program.byAddress = new Map(rows.map((row) => [row[0], row]));
  program.byLine = new Map(rows.map((row) => [row[3], row]));
  program.disassembled = rows.filter((row) => !row[3]).sort((a, b) => a[0] - b[0]);
  program.labels = new Map(labels);
  program.symbols = new Map(labels.map(([address, name]) => [name, address]));
  for (const [name, value] of symbols) program.symbols.set(name, value);
  program.variables = variables;
}

/** @param {MachineState} state */
export function takeState(state) {
  const memory = program.memory.slice();
  for (const [start, page] of state.changes) memory.set(fromBase64(page), start);
  const [previous, now] = [view.now, { ...state, memory }];
  const fingerprint = (/** @type {Moment | null} */ moment) =>
    String(moment && [moment.instructions, moment.registers, moment.changes]);
  if (!state.running && !state.canGoBack && !state.instructions) view.before = null;
  else if (state.running) view.before = previous;
  else if (fingerprint(now) !== fingerprint(lastPause)) view.before = lastPause;
  if (!state.running) lastPause = now;
  view.now = now;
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
  const isCode = program.byAddress.get(address)?.[2];
  const variable = program.variables.find(([, at, size]) => at <= address && address < at + size);
  let start = variable?.[1] ?? Math.min(address, VISOR);
  while (isCode && start > 0 && !program.labels.has(start) && address - start < 256) start--;
  const label = program.labels.get(start) ?? "";
  return label && start < address ? `${label}+${address - start}` : label;
}

/**
 * The value of a name or a number, with an optional `+offset`. A bare number is in the radix shown.
 * @param {string} written
 * @returns {number} NaN if it has none.
 */
export function evaluate(written) {
  const [, term = "", offset = "0"] =
    written.toUpperCase().match(/^\s*(\S+?)(?:\+(\d+))?\s*$/) ?? [];
  const digits = term.match(
    project.radix === 16 ? /^(?:H|0X)?([\dA-F]+)$/ : /^(?:H|0X)([\dA-F]+)$/,
  );
  const decimal = /^-?\d+$/.test(term) ? Number(term) : Number.NaN;
  const value = program.symbols.get(term) ?? (digits ? Number.parseInt(digits[1], 16) : decimal);
  return value + Number(offset);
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

// Each tab has its own project, and a new tab starts from the one that changed last.
function recall() {
  try {
    return JSON.parse(sessionStorage[STORAGE_KEY] ?? localStorage[STORAGE_KEY] ?? "{}");
  } catch {
    return {};
  }
}

function keep() {
  keepTimer = 0;
  try {
    const saved = JSON.stringify(project);
    sessionStorage[STORAGE_KEY] = saved;
    localStorage[STORAGE_KEY] = saved;
  } catch {
    notify(text("notKept"));
  }
}
