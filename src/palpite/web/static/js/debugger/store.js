// Writing to the browser's storage. Each file that `palpite cesar debug` has followed leaves a copy
// there, for its breakpoints. The file itself is on disk, so the copies are the first to give way.

import { remember } from "../lib/storage.js";

// Students' work is under this name, so it stays. For a followed file, its path comes after it.
export const PROJECT_KEY = "palpite.workbench:";

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was kept.
 */
export function store(key, value) {
  if (remember(key, value)) return true;
  eraseFollowedCopies();
  return remember(key, value);
}

export function eraseFollowedCopies() {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PROJECT_KEY) && key !== PROJECT_KEY) localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, so it has no copies.
  }
}
