// Between text, bytes and base 64.

const WINDOWS = new TextDecoder("windows-1252");
const WINDOWS_BYTES = new Map(
  Array.from({ length: 256 }, (_, byte) => [WINDOWS.decode(Uint8Array.of(byte)), byte]),
);
const MARKS = [
  { encoding: "utf-8", mark: [0xef, 0xbb, 0xbf] },
  { encoding: "utf-16le", mark: [0xff, 0xfe] },
  { encoding: "utf-16be", mark: [0xfe, 0xff] },
];

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} encoded */
export function fromBase64(encoded) {
  return Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
}

/**
 * A source from Daedalus, or from any other editor. The assembler reads UTF-8 with no mark as
 * Windows-1252, as Daedalus does. Such a file `isUtf8`, and must go back to the same bytes.
 * @param {Uint8Array} bytes
 */
export function readSource(bytes) {
  const marked = MARKS.find(({ mark }) => startsWith(bytes, mark));
  const isUtf8 = !marked && bytes.some((byte) => byte > 0x7f) && isValidUtf8(bytes);
  const decoder = new TextDecoder(marked?.encoding ?? (isUtf8 ? "utf-8" : "windows-1252"));
  return { source: decoder.decode(bytes).replace(/\r\n?/g, "\n"), isUtf8 };
}

/**
 * What is assembled, and what is downloaded. No character is lost: a source that Windows-1252
 * cannot hold is written as UTF-8 with a mark, and the assembler then names any that matter.
 * @param {string} source
 * @param {boolean} isUtf8
 */
export function writeSource(source, isUtf8) {
  if (isUtf8) return new TextEncoder().encode(source);
  if (!fitsWindows(source)) return new TextEncoder().encode(`\ufeff${source}`);
  return Uint8Array.from(source, (character) => Number(WINDOWS_BYTES.get(character)));
}

/** @param {string} source */
export function fitsWindows(source) {
  return [...source].every((character) => WINDOWS_BYTES.has(character));
}

/** @param {string} source */
export function isAscii(source) {
  return !/\P{ASCII}/u.test(source);
}

/**
 * @param {Uint8Array} bytes
 * @param {Iterable<number>} start
 */
export function startsWith(bytes, start) {
  return [...start].every((byte, place) => bytes[place] === byte);
}

/** @param {Uint8Array} bytes */
function isValidUtf8(bytes) {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
