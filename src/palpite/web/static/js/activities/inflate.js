// Undoes Python's zlib.compress (RFC 1950 and 1951). The older phones lack DecompressionStream.

const MOST_BYTES = 4_000_000; // Twice the largest activity.
const HEADER_BITS = 16;
const END_OF_BLOCK = 256;
const LONGEST_CODE = 15;
const ORDER_OF_LENGTHS = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** @typedef {Map<number, number>} Codes Symbols by their bits, with a 1 in front to keep zeros. */

class Bits {
  #bytes;
  #place = HEADER_BITS;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  /** @param {number} count Of bits, the lowest first. */
  number(count) {
    let number = 0;
    for (let bit = 0; bit < count; bit += 1) {
      const byte = this.#bytes[Math.floor(this.#place / 8)];
      if (byte === undefined) throw new RangeError("The data is cut short");
      number += ((byte >> (this.#place % 8)) & 1) << bit;
      this.#place += 1;
    }
    return number;
  }

  /** @param {Codes} codes */
  symbol(codes) {
    for (let code = 1; code < 2 ** LONGEST_CODE; ) {
      code = code * 2 + this.number(1);
      const symbol = codes.get(code);
      if (symbol !== undefined) return symbol;
    }
    throw new RangeError("No such code");
  }

  skipToNextByte() {
    this.#place = Math.ceil(this.#place / 8) * 8;
  }
}

/**
 * @param {Uint8Array} packed
 * @returns {{bytes: Uint8Array, checksum: number}} Throws a RangeError if it is cut or damaged.
 */
export function inflate(packed) {
  const bits = new Bits(packed);
  /** @type {number[]} */
  const bytes = [];
  for (let isLast = false; !isLast; ) {
    isLast = bits.number(1) === 1;
    const type = bits.number(2);
    if (type === 0) copyPlainBlock(bits, bytes);
    else unpackBlock(bits, bytes, type === 1 ? fixedCodes() : readCodes(bits));
  }
  bits.skipToNextByte();
  let checksum = 0;
  for (let byte = 0; byte < 4; byte += 1) checksum = checksum * 256 + bits.number(8);
  if (checksum !== adler32(bytes)) throw new RangeError("Wrong checksum");
  return { bytes: Uint8Array.from(bytes), checksum };
}

/**
 * @param {Bits} bits
 * @param {number[]} bytes
 */
function copyPlainBlock(bits, bytes) {
  bits.skipToNextByte();
  const length = bits.number(16);
  bits.number(16); // The length again, inverted.
  for (let count = 0; count < length; count += 1) bytes.push(bits.number(8));
}

/**
 * Each symbol is a byte, or says to repeat some earlier bytes.
 * @param {Bits} bits
 * @param {number[]} bytes
 * @param {Codes[]} codes
 */
function unpackBlock(bits, bytes, [symbols, distances]) {
  for (let symbol = bits.symbol(symbols); symbol !== END_OF_BLOCK; symbol = bits.symbol(symbols)) {
    if (symbol < END_OF_BLOCK) {
      bytes.push(symbol);
      continue;
    }
    const length = symbol === 285 ? 258 : 3 + amount(bits, symbol - 257, 4);
    const distance = 1 + amount(bits, bits.symbol(distances), 2);
    if (bytes.length > MOST_BYTES) throw new RangeError("Too much data");
    for (let count = 0; count < length; count += 1) bytes.push(bytes[bytes.length - distance]);
  }
}

/**
 * A symbol stands for a range of amounts, and extra bits choose one. Each group takes a bit more.
 * @param {Bits} bits
 * @param {number} symbol
 * @param {number} groupSize
 */
function amount(bits, symbol, groupSize) {
  if (symbol < groupSize) return symbol;
  const extraBits = Math.floor(symbol / groupSize) - 1;
  return (groupSize + (symbol % groupSize)) * 2 ** extraBits + bits.number(extraBits);
}

function fixedCodes() {
  const lengths = Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280);
  return [codesOf(lengths), codesOf(Array(30).fill(5))];
}

/** @param {Bits} bits A block's own codes come as their lengths, which are coded too. */
function readCodes(bits) {
  const symbolCount = 257 + bits.number(5);
  const distanceCount = 1 + bits.number(5);
  const lengthsOfLengths = Array(ORDER_OF_LENGTHS.length).fill(0);
  for (const length of ORDER_OF_LENGTHS.slice(0, 4 + bits.number(4))) {
    lengthsOfLengths[length] = bits.number(3);
  }
  const codes = codesOf(lengthsOfLengths);
  /** @type {number[]} */
  const lengths = [];
  while (lengths.length < symbolCount + distanceCount) {
    const symbol = bits.symbol(codes);
    if (symbol === 16) lengths.push(...Array(3 + bits.number(2)).fill(lengths.at(-1)));
    else if (symbol === 17) lengths.push(...Array(3 + bits.number(3)).fill(0));
    else if (symbol === 18) lengths.push(...Array(11 + bits.number(7)).fill(0));
    else lengths.push(symbol);
  }
  return [codesOf(lengths.slice(0, symbolCount)), codesOf(lengths.slice(symbolCount))];
}

/** @param {number[]} lengths By symbol. Codes count up, from the shortest. */
function codesOf(lengths) {
  /** @type {Codes} */
  const codes = new Map();
  let code = 1;
  for (let length = 1; length <= LONGEST_CODE; length += 1) {
    code *= 2;
    for (const [symbol, itsLength] of lengths.entries()) {
      if (itsLength !== length) continue;
      codes.set(code, symbol);
      code += 1;
    }
  }
  return codes;
}

/** @param {Iterable<number>} bytes */
export function adler32(bytes) {
  let [sum, sumOfSums] = [1, 0];
  for (const byte of bytes) {
    sum = (sum + byte) % 65521;
    sumOfSums = (sumOfSums + sum) % 65521;
  }
  return sumOfSums * 65536 + sum;
}
