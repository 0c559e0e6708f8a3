// Reads the code that activities/activity.py writes. Links and files hold it, so it must stay readable.

import { Refusal } from "../lib/refusal.js";
import { inflate } from "./inflate.js";

const FORMAT = "1";

/**
 * @param {string} code
 * @returns {Activity} Throws a refusal, whose code names the message to show.
 */
export function readActivity(code) {
  if (code === "") throw new Refusal("", "noActivity");
  if (/^[2-9]/.test(code)) throw new Refusal("", "newerActivity");
  try {
    // A chat may take the full stop after a link as a part of it.
    const [, base64] = code.match(`^${FORMAT}([\\w-]+)x(?![\\w-])`) ?? [];
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const { bytes, checksum } = inflate(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
    return activityOf(`${checksum}-${bytes.length}`, JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new Refusal("", "cutActivity");
  }
}

/**
 * @param {string} id
 * @param {any[]} content
 * @returns {Activity}
 */
function activityOf(
  id,
  [title, language, kind, recall, maxGrade, showHints, picture, words, hints],
) {
  const entries = /** @type {(string | string[])[]} */ (words).map((forms, place) => {
    const [word, ...also] = [forms].flat();
    return { word, also, hint: hints[place] || null, topic: null, translation: null };
  });
  return { id, title, language, kind, recall, maxGrade, showHints, picture, entries };
}
