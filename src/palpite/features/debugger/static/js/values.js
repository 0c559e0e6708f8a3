// How numbers, addresses and variables are shown, and how a typed value is read.

import { DEVICES_START, MEMORY_SIZE, program, project, VISOR } from "./model.js";

const LONGEST_OFFSET = 256; // Further from a label than this, code is not named after it.
const SMALL = 256; // Below this, a value is likelier a count or a character than an address.
const MOST_VALUES = 64;
const EXPRESSION = /^\s*([+-]?)('.'|\w+)\s*(?:([+-])\s*('.'|\w+)\s*)?$/;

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

/** @param {number} word What else it may be: a name, a character, or the same in the other radix. */
export function meaning(word) {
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
export function characters(bytes) {
  const shown = Array.from(bytes, (byte) => (isPrintable(byte) ? String.fromCharCode(byte) : "·"));
  return shown.join("");
}

/**
 * Its value as it was declared, and what else that may be.
 * @param {Variable} variable
 * @param {Uint8Array} memory
 */
export function describe(variable, memory) {
  const [, , , width, isText] = variable;
  const values = valuesOf(memory, variable);
  if (values.length === 1) return [numeral(values[0], width), meaning(values[0])];
  if (isText) return [asText(values, width), ""];
  // Room that starts empty may be meant for either.
  const mayBeText = looksLikeText(values) && !valuesOf(program.memory, variable).some(Boolean);
  const numbers = values.map((value) => numeral(value, width)).join(" ");
  return [numbers, mayBeText ? asText(values.filter(Boolean), width) : ""];
}

/**
 * @param {Uint8Array} memory
 * @param {Variable} variable
 */
function valuesOf(memory, [, address, size, width]) {
  return Array.from({ length: Math.min(size / width, MOST_VALUES) }, (_, place) => {
    const at = address + place * width;
    return width === 1 ? memory[at] : memory[at] * 256 + memory[at + 1];
  });
}

/**
 * Letters between apostrophes, and any other value as a number. Padding at the end is cut short.
 * @param {number[]} values
 * @param {number} width
 */
function asText(values, width) {
  const pieces = values.map((value, place) => {
    if (!isLetter(value)) return ` ${numeral(value, width)}`;
    const opening = isLetter(values[place - 1]) ? "" : " '";
    const closing = isLetter(values[place + 1]) ? "" : "'";
    return opening + String.fromCharCode(value) + closing;
  });
  const whole = pieces.join("").trim();
  return whole.replace(/( 0+)\1{2,}$/, "$1 …").replace(/ {3,}'( 0+ …)?$/, " …'");
}

/** @param {number[]} values Whether they are letters, and then nothing but zeros. */
function looksLikeText(values) {
  const end = values.includes(0) ? values.indexOf(0) : values.length;
  return end > 0 && values.slice(0, end).every(isLetter) && !values.slice(end).some(Boolean);
}

/** @param {number} code */
function isLetter(code) {
  return isPrintable(code) || (code > 0xa0 && code <= 0xff);
}
