// Reads the code that activities/activity.py writes. Links and files hold it, so it must stay readable.

import { unzlibSync } from "fflate";
import { fromBase64 } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { adler32 } from "./checksum.js";

const FORMAT = "1";
const MOST_BYTES = 4_000_000; // Twice the largest activity.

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
    const packed = fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const { bytes, checksum } = inflate(packed);
    return activityOf(`${checksum}-${bytes.length}`, JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new Refusal("", "cutActivity");
  }
}

/** @param {Uint8Array} packed Throws if it is cut, damaged or too long. */
function inflate(packed) {
  // fflate drops what does not fit and never checks the sum, so both faults are caught below.
  const bytes = unzlibSync(packed, { out: new Uint8Array(MOST_BYTES) });
  const checksum = new DataView(packed.buffer).getUint32(packed.length - 4);
  if (checksum !== adler32(bytes)) throw new RangeError("Wrong checksum");
  return { bytes, checksum };
}

/**
 * @param {string} id
 * @param {any[]} content
 * @returns {Activity}
 */
function activityOf(
  id,
  [
    title,
    language,
    kind,
    recall,
    maxGrade,
    showHints,
    picture,
    words,
    hints,
    hintLanguage,
    study = false,
  ],
) {
  const entries = /** @type {(string | string[])[]} */ (words).map((forms, place) => {
    const [word, ...also] = [forms].flat();
    return { word, also, hint: hints[place] || null, topic: null, translation: null };
  });
  const languages = [language, hintLanguage ?? language];
  return { id, title, languages, kind, recall, study, maxGrade, showHints, picture, entries };
}
