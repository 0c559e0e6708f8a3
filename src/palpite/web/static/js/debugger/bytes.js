// Between text, bytes and base 64.

const WINDOWS = new TextDecoder("windows-1252");
const WINDOWS_BYTES = new Map(
  Array.from({ length: 256 }, (_, byte) => [WINDOWS.decode(Uint8Array.of(byte)), byte]),
);
const QUESTION_MARK = 0x3f;

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} encoded */
export function fromBase64(encoded) {
  return Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
}

/** @param {Uint8Array} bytes A source from Daedalus, or from any other editor. */
export function readSource(bytes) {
  const marked = { 65534: "utf-16le", 65279: "utf-16be" }[bytes[0] * 256 + bytes[1]];
  let source;
  try {
    source = new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    source = WINDOWS.decode(bytes);
  }
  return source.replace(/\r\n?/g, "\n");
}

/** @param {string} source */
export function toWindows(source) {
  return Uint8Array.from(source.normalize(), (each) => WINDOWS_BYTES.get(each) ?? QUESTION_MARK);
}

/** @param {string} source */
export function fitsWindows(source) {
  return [...source.normalize()].every((character) => WINDOWS_BYTES.has(character));
}
