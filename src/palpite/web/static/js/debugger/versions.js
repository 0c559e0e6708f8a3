// Earlier versions of the source, which all tabs share. The newest comes first.

import { recall, remember } from "../lib/storage.js";

const KEY = "palpite.workbench-versions";
const MOST_OF_A_KIND = 15;
const MOST_CHARACTERS = 1_000_000; // A fifth of what a browser allows: games and lists need room.

/** @returns {Version[]} */
export function versions() {
  return recall(KEY, []);
}

export function eraseVersions() {
  remember(KEY, []);
}

/**
 * @param {MainFile} file
 * @param {boolean} [isDraft] Whether the work goes on from it. Drafts never push out the others.
 * @returns {boolean} Whether it is safe.
 */
export function addVersion({ name, source, isUtf8 }, isDraft = false) {
  if (!source.trim()) return true; // Or an image, which its file still has.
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
  const alike = others.filter((version) => version.isDraft === added.isDraft);
  const surplus = alike.slice(MOST_OF_A_KIND - 1);
  const all = [added, ...others.filter((version) => !surplus.includes(version))];
  for (const fewer of shrinking(all)) {
    if (isDraft && !fewer.includes(added)) return false;
    const size = fewer.reduce((sum, version) => sum + version.source.length, 0);
    if ((size <= MOST_CHARACTERS || fewer.length === 1) && remember(KEY, fewer)) return true;
  }
  return false;
}

/**
 * The present source matters more than old ones, so they give way when storage is full.
 * @param {string} key
 * @param {Project} project
 */
export function rememberMakingRoom(key, project) {
  if (remember(key, project)) return true;
  const all = versions();
  for (const fewer of shrinking(all)) {
    if (remember(KEY, fewer) && remember(key, project)) return true;
  }
  remember(KEY, all); // Losing them would not have helped.
  return false;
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
