// The machine's panes: display, registers, devices, variables, stack and memory, with changes marked.

import { element, find, findAll, showChildren, text } from "#web/js/dom.js";
import { watchedAddresses } from "./breakpoints.js";
import { mount as mountDisplay } from "./display.js";
import { BYTE_WIDE, DEVICES_START, MEMORY_SIZE, on, program, SP, view } from "./model.js";
import { characters, describe, meaning, nameOf, numeral } from "./values.js";

const ROW_HEIGHT = 20; // As in debugger.css.
const MARGIN_ROWS = 6;
const ROW_BYTES = 8;
const STACK_WORDS = 64;
/** @type {Record<string, string>} */
const SIGNS = { "\r": "↵", "\b": "←", "\x1b": "␛", " ": "␣" };

/** A list of rows of one height, of which only those in sight exist. */
export class Rows {
  count = 0;

  /**
   * @param {HTMLElement} scroller A scrolling element, with a `.rows` inside.
   * @param {(index: number) => HTMLElement} drawRow
   */
  constructor(scroller, drawRow) {
    this.scroller = scroller;
    this.holder = find(".rows", this.scroller);
    this.drawRow = drawRow;
    this.scroller.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.scroller);
  }

  draw(count = this.count) {
    this.count = count;
    const { holder, scroller } = this;
    holder.style.height = `${count * ROW_HEIGHT}px`;
    const top = Math.min(Math.floor(scroller.scrollTop / ROW_HEIGHT), count);
    const first = Math.max(top - MARGIN_ROWS, 0);
    const end = Math.min(top + Math.ceil(scroller.clientHeight / ROW_HEIGHT) + MARGIN_ROWS, count);
    holder.style.paddingTop = `${first * ROW_HEIGHT}px`;
    showChildren(
      holder,
      Array.from({ length: end - first }, (_, place) => this.drawRow(first + place)),
    );
  }

  /** @param {number} index Comes into sight, with some rows around it. */
  reveal(index) {
    const { scrollTop, clientHeight } = this.scroller;
    const [top, slack] = [index * ROW_HEIGHT, Math.min(2 * ROW_HEIGHT, clientHeight / 4)];
    if (top < scrollTop + slack || top + ROW_HEIGHT > scrollTop + clientHeight - slack) {
      this.scroller.scrollTop = (index - Math.floor(clientHeight / ROW_HEIGHT / 3)) * ROW_HEIGHT;
      this.scroller.scrollLeft = 0;
      this.draw();
    }
  }
}

/** @type {Rows} */
let dump;
/** @type {Rows} */
let variables;
let memory = new Uint8Array(MEMORY_SIZE);
/** @type {Set<number>} */
let watched = new Set();
let sought = -1;

/** @param {HTMLElement} root */
export function mount(root) {
  variables = new Rows(find("#variables", root), drawVariable);
  const stack = new Rows(find("#stack", root), drawStackWord);
  dump = new Rows(find("#memory", root), drawMemoryRow);
  const drawDisplay = mountDisplay(root);
  /** @type {Moment | null} */
  let drawn = null;
  const counts = new Intl.NumberFormat(document.documentElement.lang);

  on("draw", () => {
    const { now } = view;
    if (!now) return;
    memory = now.memory;
    watched = watchedAddresses();
    drawDisplay(now.display);
    drawConsole(now);
    drawProcessor(now);
    find("#instructions", root).textContent = counts.format(now.instructions);
    find("#accesses", root).textContent = counts.format(now.accesses);
    find("#until-tick", root).textContent = counts.format(Math.max(now.untilTick, 0));
    showChildren(find("#devices", root), devices().map(drawDevice));
    variables.draw(program.variables.length);
    stack.draw(Math.min(Math.ceil(now.stackSize / 2), STACK_WORDS));
    dump.draw(MEMORY_SIZE / ROW_BYTES);
    if (now !== drawn && typeof now.pause?.written === "number") showVariable(now.pause.written);
    drawn = now;
  });
}

/** @param {number} address */
export function showInMemory(address) {
  sought = address;
  dump.reveal(Math.floor(address / ROW_BYTES));
  dump.draw();
}

/** @param {number} address Of any of its bytes. */
export function showVariable(address) {
  const index = program.variables.findIndex(([, at, size]) => at <= address && address < at + size);
  if (index >= 0) variables.reveal(index);
}

/**
 * @param {number} address
 * @param {number} size One byte or two.
 */
export function read(address, size) {
  return size === 1 ? memory[address] : memory[address] * 256 + memory[(address + 1) % MEMORY_SIZE];
}

/** @param {Moment} now */
function drawConsole({ display, queued, lostKeys }) {
  find("#readout").textContent = display;
  const keys = Array.from(queued, (key) => SIGNS[key] ?? key).join("");
  find("#queued").hidden = !keys;
  find("#queued").textContent = `× ${text("queued", { keys })}`;
  find("#lost").textContent = lostKeys ? text("lostKeys", { count: lostKeys }) : "";
}

/** @param {Moment} now */
function drawProcessor(now) {
  showChildren(find("#operands"), now.operands.map(drawOperand));
  const before = view.before ?? now;
  for (const [number, register] of findAll("[data-register]").entries()) {
    const value = now.registers[number];
    find("b", register).textContent = numeral(value);
    find("small", register).textContent = number < SP ? meaning(value) : nameOf(value) || " ";
    register.classList.toggle("changed", value !== before.registers[number]);
  }
  for (const flag of findAll("[data-flag]")) {
    const name = String(flag.dataset.flag);
    find("b", flag).textContent = String(now.flags[name]);
    flag.className = classes({
      lit: now.flags[name],
      changed: now.flags[name] !== before.flags[name],
    }).class;
  }
}

/** @param {Operand} operand Such as `(R1)+ → WORD+2 = 0041 65 'A'`. */
function drawOperand([written, address, value, size]) {
  const place = address === null ? "" : ` → ${nameOf(address) || numeral(address)}`;
  const shown = element("b", {}, numeral(value, size));
  return element("span", {}, `${written}${place} = `, shown, ` ${meaning(value)}`);
}

/**
 * The attributes of something that shows `size` bytes, which a click offers to change.
 * @param {number} address
 * @param {number} size
 */
function cell(address, size) {
  const places = Array.from({ length: size }, (_, offset) => address + offset);
  const old = view.before?.memory ?? memory;
  return {
    "data-address": String(address),
    "data-size": String(size),
    ...classes({
      changed: places.some((place) => memory[place] !== old[place]),
      watched: places.some((place) => watched.has(place)),
      sought: address === sought,
    }),
  };
}

function devices() {
  const named = [...program.labels].filter(([address]) => address >= DEVICES_START);
  return named.filter(([, name]) => /^(IVET|TIMDT|INT[SE]|TEC(ST|DT))$/.test(name)).sort();
}

/** @param {[number, string]} device */
function drawDevice([address, name]) {
  const size = address < BYTE_WIDE ? 2 : 1;
  const value = element("b", {}, numeral(read(address, size), size));
  return element("button", { type: "button", ...cell(address, size) }, `${name} `, value);
}

/** @param {number} index */
function drawVariable(index) {
  const variable = program.variables[index] ?? ["", 0, 0, 1, false];
  const [name, address, size] = variable;
  const [value, remark] = describe(variable, memory);
  return element(
    "div",
    { ...cell(address, size), title: `${name} · ${numeral(address)}\n${value}\n${remark}`.trim() },
    element("span", { class: "name" }, name),
    element(size > 2 ? "span" : "b", {}, value),
    element("small", {}, remark),
  );
}

/** @param {number} index */
function drawStackWord(index) {
  const address = ((view.now?.registers[SP] ?? 0) + 2 * index) % MEMORY_SIZE;
  const word = read(address, 2);
  const returnsTo = word >= 2 && [2, 4].some((size) => isCall(word - size, size)) && nameOf(word);
  return element(
    "div",
    cell(address, 2),
    element("span", { class: "address" }, numeral(address)),
    element("b", {}, numeral(word)),
    element("small", {}, returnsTo || meaning(word)),
  );
}

/**
 * @param {number} address
 * @param {number} size
 */
function isCall(address, size) {
  return program.byAddress.get(address)?.size === size && memory[address] >> 4 === 6;
}

/** @param {number} index */
function drawMemoryRow(index) {
  const start = index * ROW_BYTES;
  const addresses = Array.from({ length: ROW_BYTES }, (_, offset) => start + offset);
  const bytes = addresses.map((address) => {
    const title = `${numeral(address)} ${nameOf(address)}`;
    return element("span", { ...cell(address, 1), title }, numeral(memory[address], 1));
  });
  return element(
    "div",
    {},
    element("span", { class: "address" }, numeral(start)),
    element("span", { class: "cells" }, ...bytes),
    element("span", { class: "letters" }, characters(memory.subarray(start, start + ROW_BYTES))),
    element("small", {}, addresses.flatMap((at) => program.labels.get(at) ?? []).join(" ")),
  );
}

/** @param {Record<string, unknown>} conditions Class names, each with whether it applies. */
export function classes(conditions) {
  const names = Object.keys(conditions).filter((name) => conditions[name]);
  return { class: names.join(" ") };
}

/**
 * Handles a press on whichever child of `parent` has the attribute `data-<key>`. Unlike `onTap`
 * it does not hold the page, so breakpoints can be set quickly; a double click counts once.
 * @param {HTMLElement} parent
 * @param {string} key
 * @param {(data: DOMStringMap) => void} handle
 */
export function onPick(parent, key, handle) {
  parent.addEventListener("click", ({ target, detail: clicks }) => {
    if (clicks > 1) return;
    const picked = /** @type {Element} */ (target).closest(`[data-${key}]`);
    if (picked instanceof HTMLElement) handle(picked.dataset);
  });
}
