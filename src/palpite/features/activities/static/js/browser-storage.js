// A value in this browser's storage. Where that is blocked or full, it lasts as long as the page.

import { find } from "#web/js/dom.js";
import { recall, remember, storedKeys } from "#web/js/storage.js";

/**
 * @param {string} key
 * @param {() => void} onChange For when another tab has changed it.
 */
export function storedInBrowser(key, onChange) {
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

/** Every activity's progress, which has a student's name, and every match. */
export function eraseActivities() {
  const keys = ["activity", "attempts", "match"].flatMap((thing) =>
    storedKeys(`palpite:${thing}:`),
  );
  for (const key of keys) localStorage.removeItem(key);
}

export function countActivities() {
  return {
    activities: storedKeys("palpite:activity:").length,
    matches: storedKeys("palpite:match:").length,
  };
}
