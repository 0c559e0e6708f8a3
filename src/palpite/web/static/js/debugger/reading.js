// Reading a file that the user chose, and refusing it before it replaces anything.

import { text } from "../lib/dom.js";
import { Refusal } from "../lib/refusal.js";
import { readSource, startsWith, toBase64 } from "./bytes.js";
import { MEMORY_SIZE, setup } from "./model.js";

export const IMAGE_HEADER = Uint8Array.of(3, 0x43, 0x31, 0x36);
const IMAGE_SIZE = IMAGE_HEADER.length + MEMORY_SIZE;
const OTHER_MACHINES = new Map([
  ["\x03NDR", "Neander"],
  ["\x03AHM", "Ahmes"],
  ["\x03RMS", "Ramses"],
]);
const MOST_NULLS = 8; // A PDF or a ZIP has them all over.

/** @param {File} file */
export async function bytesOf(file) {
  if (file.size > setup.limits.bytes) throw new Refusal(text("tooLarge"));
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(text("fileChanged"));
  });
  const bytes = new Uint8Array(buffer);
  const machine = OTHER_MACHINES.get(String.fromCharCode(...bytes.subarray(0, 4)));
  if (machine) throw new Refusal(text("otherMachine", { machine }));
  if (isImage(file.name, bytes)) checkImage(bytes);
  else checkSource(readSource(bytes).source);
  return bytes;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {MainFile}
 */
export function readMain(name, bytes) {
  if (!isImage(name, bytes)) return { name, image: "", ...readSource(bytes) };
  return { name, image: toBase64(bytes.subarray(0, IMAGE_SIZE)), source: "", isUtf8: false };
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function isImage(name, bytes) {
  return /\.mem$/i.test(name) || startsWith(bytes, IMAGE_HEADER);
}

/** @param {string} source */
function checkSource(source) {
  const nulls = source.match(/\0+/g) ?? []; // Padding, however long, counts once.
  if (nulls.length > MOST_NULLS) throw new Refusal(text("notASource"));
  if (source.split("\n").length > setup.limits.lines) throw new Refusal(text("tooManyLines"));
}

/** @param {Uint8Array} bytes As cesar/image.py does, which lets the last byte be missing. */
function checkImage(bytes) {
  if (!startsWith(bytes, IMAGE_HEADER)) throw new Refusal(text("notAnImage"));
  if (bytes.length < IMAGE_SIZE - 1) {
    throw new Refusal(text("cutShort", { size: bytes.length, expected: IMAGE_SIZE }));
  }
}
