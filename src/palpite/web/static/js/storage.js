// The browser's storage, and this tab's. Either may be blocked or full, and pages work without it.

const SETTINGS_KEY = "palpite:settings";

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was kept.
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start Gives the keys in the browser's storage that begin with it. */
export function storedKeys(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch {
    return [];
  }
}

/**
 * What a tab alone stores is not found by the next person at a school's computer.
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

/**
 * Only where there is no server, which keeps display settings in cookies.
 * @type {PageBackend["keepSetting"]}
 */
export async function keepSetting(name, value) {
  remember(SETTINGS_KEY, { ...recall(SETTINGS_KEY, {}), [name]: value });
}

export function restoreSettings() {
  Object.assign(document.documentElement.dataset, recall(SETTINGS_KEY, {}));
}
