// How a variable of several values reads in one line.

import { numeral } from "./model.js";

const MOST_VALUES = 64;

/**
 * @param {Uint8Array} memory
 * @param {Variable} variable
 */
export function valuesOf(memory, [, address, size, width]) {
  return Array.from({ length: Math.min(size / width, MOST_VALUES) }, (_, place) => {
    const at = address + place * width;
    return width === 1 ? memory[at] : memory[at] * 256 + memory[at + 1];
  });
}

/**
 * @param {number[]} values
 * @param {number} width
 */
export function asNumbers(values, width) {
  return values.map((value) => numeral(value, width)).join(" ");
}

/**
 * Letters between apostrophes, and any other value as a number. Padding at the end is cut short.
 * @param {number[]} values
 * @param {number} width
 */
export function asText(values, width) {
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
export function looksLikeText(values) {
  const end = values.includes(0) ? values.indexOf(0) : values.length;
  return end > 0 && values.slice(0, end).every(isLetter) && !values.slice(end).some(Boolean);
}

/** @param {number} code */
function isLetter(code) {
  return (code >= 0x20 && code < 0x7f) || (code > 0xa0 && code <= 0xff);
}
