// Following the file that `palpite cesar debug` was given.

import { text } from "../lib/dom.js";
import { changed, notify, view } from "./model.js";
import { readMain } from "./reading.js";
import { takeMain } from "./source.js";

const FOLLOW_MS = 400;

/**
 * Asks for the file on disk again and again. It is sent only when it differs from `version`.
 * @param {string} name
 */
export async function followFile(name, version = "", missed = false) {
  const headers = { "if-none-match": version };
  const response = await fetch("/cesar/debug/file", { headers }).catch(() => null);
  const bytes = new Uint8Array((await response?.arrayBuffer().catch(() => null)) ?? []);
  const refused = Boolean(response && response.status >= 400);
  if (response?.ok) {
    view.followed = bytes;
    takeMain(readMain(name, bytes));
    changed("files");
  } else if (refused && missed) {
    // Not at the first miss: some editors save by deleting the file and writing another.
    notify(refusalIn(bytes));
  }
  setTimeout(followFile, FOLLOW_MS, name, response?.headers.get("etag") ?? "", refused);
}

/** @param {Uint8Array} body */
function refusalIn(body) {
  try {
    return JSON.parse(new TextDecoder().decode(body)).error.message;
  } catch {
    return text("serverError");
  }
}
