// The keys of the games, lists and classes in the browser's storage.

import { storedKeys } from "#web/js/storage.js";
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
  return storedKeys(prefix).map((key) => key.slice(prefix.length));
}

export function newId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
