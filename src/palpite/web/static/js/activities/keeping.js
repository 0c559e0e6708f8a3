// A value in this browser's storage. Where that is blocked or full, it lasts as long as the page.

import { find } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/**
 * @param {string} key
 * @param {() => void} onChange For when another tab has changed it.
 */
export function keptInBrowser(key, onChange) {
  addEventListener("storage", (event) => event.key === key && onChange());
  /** @type {{value: unknown} | null} */
  let unsaved = null;
  return {
    /** @returns {any} */
    load: () => (unsaved ? unsaved.value : recall(key, null)),
    /** @param {unknown} value */
    save(value) {
      unsaved = remember(key, value) ? null : { value };
      find("#not-kept").hidden = unsaved === null;
    },
  };
}
