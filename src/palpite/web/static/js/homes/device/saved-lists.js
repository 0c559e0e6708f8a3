// The word lists on this device. Each has a key of its own, as each game has.

import { urlOf } from "./site.js";

const FORMAT = 1;

/** @typedef {NamedList & {id: string, version: number, saved_at: string}} SavedList */

function prefix() {
  return `palpite:${urlOf("").pathname}:list:`;
}

/**
 * @param {NamedList} list
 * @returns {SavedList}
 */
export function firstVersion({ name, entries }) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, version: 1, saved_at: new Date().toISOString(), name, entries };
}

/**
 * @param {SavedList} list
 * @returns {boolean} Whether the browser stored it. If not, the earlier version is still there.
 */
export function saveList(list) {
  try {
    localStorage.setItem(prefix() + list.id, JSON.stringify({ format: FORMAT, ...list }));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} id
 * @returns {SavedList | null} Null too if it is of a format that this version does not know.
 */
export function loadList(id) {
  try {
    const { format, ...list } = JSON.parse(localStorage.getItem(prefix() + id) ?? "{}");
    return format === FORMAT ? list : null;
  } catch {
    return null;
  }
}

/** @returns {SavedList[]} The latest first. */
export function loadLists() {
  const lists = storedIds().flatMap((id) => loadList(id) ?? []);
  return lists.sort((one, other) => Date.parse(other.saved_at) - Date.parse(one.saved_at));
}

/** @param {string} id */
export function eraseList(id) {
  localStorage.removeItem(prefix() + id);
}

export function eraseLists() {
  for (const id of storedIds()) eraseList(id);
}

/** @param {NamedList} list Two lists have the same if they differ in nothing that a user sees. */
export function contentOf({ name, entries }) {
  const rows = entries.map(({ word, hint, topic, also }) => [word, hint, topic, also ?? []]);
  return JSON.stringify([name, rows]);
}

function storedIds() {
  const start = prefix();
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}
