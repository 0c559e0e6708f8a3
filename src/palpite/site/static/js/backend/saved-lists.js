// The word lists on this device. Each has a key of its own, as each game has.

import { recall, remember } from "#web/js/storage.js";
import { newId, prefixOf, storedIds } from "./keys.js";

const FORMAT = 1;

/** @typedef {NamedList & {id: string, version: number, saved_at: string, homework?: Homework[]}} SavedList */

/**
 * @param {NamedList} list
 * @returns {SavedList}
 */
export function firstVersion(list) {
  return { ...list, id: newId(), version: 1, saved_at: new Date().toISOString() };
}

/**
 * @param {SavedList} list
 * @returns {boolean} Whether the browser stored it. If not, the earlier version is still there.
 */
export function saveList(list) {
  return remember(prefixOf("list") + list.id, { format: FORMAT, ...list });
}

/**
 * @param {string} id
 * @returns {SavedList | null} Null too if it is of a format that this version does not know.
 */
export function loadList(id) {
  const { format, ...list } = recall(prefixOf("list") + id, /** @type {any} */ ({}));
  return format === FORMAT ? list : null;
}

/**
 * @param {string} id
 * @returns {Entry[]} As a game takes them.
 */
export function entriesOfList(id) {
  return (loadList(id)?.entries ?? []).map(({ word, hint = null, topic = null, also = [] }) => {
    return { word, hint, topic, translation: null, also };
  });
}

export function listIds() {
  return storedIds(prefixOf("list"));
}

/** @returns {SavedList[]} The latest first. */
export function loadLists() {
  const lists = listIds().flatMap((id) => loadList(id) ?? []);
  return lists.sort((one, other) => Date.parse(other.saved_at) - Date.parse(one.saved_at));
}

/** @param {string} id */
export function eraseList(id) {
  localStorage.removeItem(prefixOf("list") + id);
}

export function eraseLists() {
  for (const id of listIds()) eraseList(id);
}

/** @param {NamedList} list Two lists have the same if they differ in nothing that a user sees. */
export function contentOf({ name, word_language, hint_language, entries }) {
  const rows = entries.map(({ word, hint, topic, also }) => [word, hint, topic, also ?? []]);
  return JSON.stringify([name, word_language, hint_language, rows]);
}

/** @param {NamedList} list */
export function findEqual(list) {
  const content = contentOf(list);
  return loadLists().find((each) => contentOf(each) === content);
}

/**
 * @param {SavedList} list
 * @param {Homework} added To one with the same words, it adds only the codes that are new.
 * @returns {SavedList}
 */
export function withHomework(list, { entries, codes }) {
  const wordsOf = (/** @type {ListEntry[]} */ some) => some.map(({ word }) => word).join("\n");
  const homework = [...(list.homework ?? [])];
  const place = homework.findIndex((each) => wordsOf(each.entries) === wordsOf(entries));
  if (place < 0) homework.unshift({ entries, codes });
  else homework[place] = { entries, codes: [...new Set([...homework[place].codes, ...codes])] };
  return { ...list, homework };
}
