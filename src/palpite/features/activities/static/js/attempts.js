// Who has tried a homework on this device, so that a replay is not taken for a first attempt.

import { comparable } from "#play/js/rules/letters.js";
import { storedInBrowser } from "./browser-storage.js";
import { checksumOf, checksumOfWords } from "./checksum.js";

/** @param {Activity} activity */
export function attemptsAt({ entries }) {
  const kept = storedInBrowser(`palpite:attempts:${checksumOfWords(entries)}`, () => {});
  /** @type {() => number[]} A checksum of the name of each, so that no name stays behind. */
  const made = () => kept.load() ?? [];
  const signature = (/** @type {string} */ name) => checksumOf(comparable(name));
  return {
    /** @param {string} name */
    next(name) {
      const own = made().filter((each) => each === signature(name)).length;
      return { attempt: own + 1, othersBefore: made().length - own };
    },
    /** @param {string} name */
    count: (name) => kept.save([...made(), signature(name)]),
  };
}
