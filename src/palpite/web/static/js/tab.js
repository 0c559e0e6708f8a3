// What this tab alone keeps, so that the next person at a school's computer does not find it.

/**
 * @param {string} key
 * @returns {any}
 */
export function recallFromTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it. A file in it is left out.
 * @returns {boolean} Whether it was kept.
 */
export function keepInTab(key, value) {
  try {
    sessionStorage.removeItem(key);
    const json = JSON.stringify(value, (_, part) => (part instanceof Blob ? undefined : part));
    if (value !== null) sessionStorage.setItem(key, json);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start Of the keys to forget. */
export function forgetInTab(start) {
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(start)) sessionStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}
