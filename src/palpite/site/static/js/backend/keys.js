// The keys of the games, lists and classes in the browser's storage.

import { urlOf } from "./site.js";

/**
 * Several sites may share one host, and with it one storage.
 * @param {"game" | "list" | "class" | "note"} thing
 */
export function prefixOf(thing) {
  return `palpite:${urlOf("").pathname}:${thing}:`;
}

/** @param {string} prefix */
export function storedIds(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
