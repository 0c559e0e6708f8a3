// Earlier versions of the source, which all tabs share. The newest comes first.

import { recall, remember } from "../lib/storage.js";
import { store } from "./store.js";

const KEY = "palpite.workbench-versions";
const MOST_OF_A_KIND = 15;
const NEWEST_SPARED = 5;
const FEWEST_LOST_LINES = 3;
const MOST_CHARACTERS = 1_000_000; // A fifth of what a browser allows: games and lists need room.
const LARGE = MOST_CHARACTERS / 10;

/** @returns {Version[]} */
export function versions() {
  return recall(KEY, []);
}

export function eraseVersions() {
  remember(KEY, []);
}

/**
 * @param {MainFile & {edited?: boolean}} file
 * @param {boolean} [isDraft] Whether the work goes on from it. Drafts never push out the others.
 * @returns {boolean} Whether it is safe.
 */
export function addVersion({ name, source, isUtf8, edited = true }, isDraft = false) {
  if (!source.trim()) return true; // Or an image, which its file still has.
  if (!edited && source.length > LARGE) return true; // A file has it, and it would push out work.
  const old = versions();
  const twin = old.find((version) => version.name === name && version.source === source);
  const added = {
    name,
    source,
    isUtf8,
    at: Date.now(),
    isDraft: isDraft && twin?.isDraft !== false,
  };
  const others = old.filter((version) => version !== twin);
  const alike = [added, ...others.filter((version) => version.isDraft === added.isDraft)];
  const surplus = alike.length > MOST_OF_A_KIND ? leastMissed(alike) : null;
  const all = [added, ...others.filter((version) => version !== surplus)];
  for (const fewer of shrinking(all)) {
    if (isDraft && !fewer.includes(added)) return false;
    const size = fewer.reduce((sum, version) => sum + version.source.length, 0);
    if ((size <= MOST_CHARACTERS || fewer.length === 1) && store(KEY, fewer)) return true;
  }
  return false;
}

/**
 * The present source matters more than old ones, so they give way when storage is full.
 * @param {string} key
 * @param {Project} project
 */
export function rememberMakingRoom(key, project) {
  if (store(key, project)) return true;
  const all = versions();
  for (const fewer of shrinking(all)) {
    if (remember(KEY, fewer) && remember(key, project)) return true;
  }
  remember(KEY, all); // Losing them would not have helped.
  return false;
}

/**
 * As when all is selected, and something else is pasted.
 * @param {string} before
 * @param {string} after
 */
export function losesMost(before, after) {
  const [lines, left] = [new Set(before.split("\n")), new Set(after.split("\n"))];
  const lost = [...lines].filter((line) => !left.has(line)).length;
  return lost >= FEWEST_LOST_LINES && lost > lines.size / 2;
}

/**
 * The oldest that a newer one carries on, or else the oldest. So many versions of one program do
 * not push out the only one of another.
 * @param {Version[]} all
 */
function leastMissed(all) {
  for (let place = all.length - 1; place >= NEWEST_SPARED; place--) {
    const { name, source } = all[place];
    const newer = all.slice(0, place).filter((version) => version.name === name);
    if (newer.some((version) => !losesMost(source, version.source))) return all[place];
  }
  return all.at(-1);
}

/** @param {Version[]} all Gives ever fewer, down to one. Drafts go first, and the oldest first. */
function* shrinking(all) {
  const left = [...all];
  while (left.length) {
    yield [...left];
    const oldestDraft = left.map((version) => version.isDraft).lastIndexOf(true);
    left.splice(oldestDraft >= 0 ? oldestDraft : left.length - 1, 1);
  }
}
