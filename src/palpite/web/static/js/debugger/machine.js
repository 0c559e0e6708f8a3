// The machine's panes: registers, devices, variables, stack and memory, with their changes marked.

import { element, find, findAll, showChildren } from "../lib/dom.js";
import {
  BYTE_WIDE,
  DEVICES_START,
  hex,
  MEMORY_SIZE,
  nameOf,
  numeral,
  on,
  program,
  project,
  SP,
  view,
  watchedAddresses,
} from "./model.js";
import { asNumbers, asText, looksLikeText, valuesOf } from "./preview.js";
import { classes, Rows } from "./rows.js";

const ROW_BYTES = 8;
const STACK_WORDS = 64;
const SMALL = 256; // Below this, a value is likelier a count or a character than an address.

/** @type {Rows} */
let dump;
let memory = new Uint8Array(MEMORY_SIZE);
/** @type {Set<number>} */
let watched = new Set();
let sought = -1;

/** @param {HTMLElement} root */
export function mount(root) {
  const variables = new Rows(find("#variables", root), drawVariable);
  const stack = new Rows(find("#stack", root), drawStackWord);
  dump = new Rows(find("#memory", root), drawMemoryRow);
  const counts = new Intl.NumberFormat(document.documentElement.lang);

  on("draw", () => {
    const { now } = view;
    if (!now) return;
    memory = now.memory;
    watched = watchedAddresses();
    drawProcessor(root, now);
    find("#instructions", root).textContent = counts.format(now.instructions);
    find("#accesses", root).textContent = counts.format(now.accesses);
    find("#until-tick", root).textContent = counts.format(Math.max(now.untilTick, 0));
    showChildren(find("#devices", root), devices().map(drawDevice));
    variables.draw(program.variables.length);
    stack.draw(Math.min(Math.ceil(now.stackSize / 2), STACK_WORDS));
    dump.draw(MEMORY_SIZE / ROW_BYTES);
  });
}

/** @param {number} address */
export function showInMemory(address) {
  sought = address;
  dump.reveal(Math.floor(address / ROW_BYTES));
  dump.draw();
}

/**
 * @param {number} address
 * @param {number} size One byte or two.
 */
export function read(address, size) {
  return size === 1 ? memory[address] : memory[address] * 256 + memory[(address + 1) % MEMORY_SIZE];
}

/**
 * @param {HTMLElement} root
 * @param {Moment} now
 */
function drawProcessor(root, now) {
  const before = view.before ?? now;
  for (const [number, register] of findAll("[data-register]", root).entries()) {
    const value = now.registers[number];
    find("b", register).textContent = numeral(value);
    find("small", register).textContent = number < SP ? meaning(value) : nameOf(value) || " ";
    register.classList.toggle("changed", value !== before.registers[number]);
  }
  for (const flag of findAll("[data-flag]", root)) {
    const name = String(flag.dataset.flag);
    find("b", flag).textContent = String(now.flags[name]);
    flag.className = classes({
      lit: now.flags[name],
      changed: now.flags[name] !== before.flags[name],
    }).class;
  }
}

/** @param {number} word What else it may be: a name, a character, or the same in the other radix. */
function meaning(word) {
  const name = word >= SMALL && nameOf(word);
  if (name && word < DEVICES_START) return name;
  const signed = word >= 0x8000 ? word - MEMORY_SIZE : word;
  const other = project.radix === 16 || signed < 0 ? String(signed) : `h${hex(word)}`;
  if (name) return `${other} ${name}`;
  return isPrintable(word) ? `${other} '${String.fromCharCode(word)}'` : other;
}

/** @param {number} code */
function isPrintable(code) {
  return code >= 0x20 && code < 0x7f;
}

/** @param {Uint8Array} bytes */
function characters(bytes) {
  const shown = Array.from(bytes, (byte) => (isPrintable(byte) ? String.fromCharCode(byte) : "·"));
  return shown.join("");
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
  const [value, remark] = describe(variable);
  return element(
    "div",
    { ...cell(address, size), title: `${name} · ${numeral(address)}\n${value}\n${remark}`.trim() },
    element("span", { class: "name" }, name),
    element(size > 2 ? "span" : "b", {}, value),
    element("small", {}, remark),
  );
}

/** @param {Variable} variable Gives its value as it was declared, and what else that may be. */
function describe(variable) {
  const [, , , width, isText] = variable;
  const values = valuesOf(memory, variable);
  if (values.length === 1) return [numeral(values[0], width), meaning(values[0])];
  if (isText) return [asText(values, width), ""];
  // Room that starts empty may be meant for either.
  const mayBeText = looksLikeText(values) && !valuesOf(program.memory, variable).some(Boolean);
  return [asNumbers(values, width), mayBeText ? asText(values.filter(Boolean), width) : ""];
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
