// Following the files that `palpite cesar debug` was given: a program, and any overlays.

import { text } from "../lib/dom.js";
import { toBase64 } from "./bytes.js";
import { changed, notify, view } from "./model.js";
import { readMain } from "./reading.js";
import { takeMain } from "./source.js";

const FOLLOW_MS = 400;
const OTHER_FILES = 409;

/** @typedef {FollowedFile & {bytes: Uint8Array, version: string, misses: number}} Copy */

/** @param {Followed} followed */
export async function follow({ id, files }) {
  const copies = files.map((file) => ({
    ...file,
    bytes: new Uint8Array(),
    version: "",
    misses: 0,
  }));
  for (;;) {
    const updates = await Promise.all(copies.map((copy, number) => update(copy, number, id)));
    if (updates.includes(true)) take(copies);
    await new Promise((wake) => setTimeout(wake, FOLLOW_MS));
  }
}

/**
 * The file is sent only when it differs from the copy.
 * @param {Copy} copy
 * @param {number} number
 * @param {string} id
 * @returns {Promise<boolean>} Whether it did.
 */
async function update(copy, number, id) {
  const address = `/cesar/debug/file?number=${number}&of=${id}`;
  const headers = { "if-none-match": copy.version };
  const response = await fetch(address, { headers }).catch(() => null);
  const body = await response?.arrayBuffer().catch(() => null);
  if (!response || !body) {
    copy.version = ""; // Taking it again will clear what was said of the lost connection.
    return false;
  }
  copy.version = response.headers.get("etag") ?? "";
  copy.misses = response.status >= 400 ? copy.misses + 1 : 0;
  if (response.status === OTHER_FILES) await reload();
  // Not at the first miss: some editors save by deleting the file and writing another.
  if (copy.misses > 1) notify(refusalIn(body));
  if (response.ok) copy.bytes = new Uint8Array(body);
  return response.ok;
}

/** Other files have their own names and breakpoints, and nothing more is asked meanwhile. */
function reload() {
  return new Promise(() => location.reload());
}

/** @param {Copy[]} copies */
function take([main, ...others]) {
  if (!main.version) return; // An empty source in its place would lose the breakpoints.
  const overlays = others.map(({ name, bytes, start, end }) => {
    return { name, data: toBase64(bytes), start, end };
  });
  view.followed = { bytes: main.bytes, overlays };
  takeMain(readMain(main.name, main.bytes));
  changed("files");
}

/** @param {ArrayBuffer} body */
function refusalIn(body) {
  try {
    return JSON.parse(new TextDecoder().decode(body)).error.message;
  } catch {
    return text("serverError");
  }
}
