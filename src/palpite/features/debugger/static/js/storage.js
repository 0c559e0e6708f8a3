// Projects in the browser's storage. A tab that was worked in keeps its own, and any other tab
// starts from the newest, which all tabs share. Only a change of the source takes the newest one's
// place, and what was there becomes an earlier version.

import { keepInTab, recall, recallFromTab, remember, storedKeys } from "#web/js/storage.js";

// Students' work is under this name, so it stays. For a followed file, its path comes after it.
export const PROJECT_KEY = "palpite.workbench:";
const VERSIONS_KEY = "palpite.workbench-versions";
const MOST_OF_A_KIND = 15;
const NEWEST_SPARED = 5;
const FEWEST_LOST_LINES = 3;
const MOST_CHARACTERS = 1_000_000; // A fifth of what a browser allows: games and lists need room.
const LARGE = MOST_CHARACTERS / 10;
const DRAFT_MS = 5 * 60_000;

export class ProjectStore {
  /** Whether the browser has refused the latest change. */
  hasFailed = false;
  /** @type {Project} As it was when last stored. */
  #saved;
  #draftedAt = 0;

  /** @param {Project} project It is filled in with what was stored, and is the one to save. */
  constructor(project) {
    this.project = project;
    this.#saved = copy(project);
    const { hasFailed, ...stored } = recallFromTab(PROJECT_KEY) ?? recall(PROJECT_KEY, {});
    Object.assign(project, stored);
    if (hasFailed) this.save();
    else {
      this.settle();
      if (this.newerWork()) this.hasFailed = !addVersion(project);
    }
  }

  /** The project as it is now is not the user's doing, so it replaces nothing. */
  settle() {
    if (!this.hasFailed) this.#saved = copy(this.project);
  }

  save() {
    this.hasFailed = !(isSameFile(this.project, this.#saved)
      ? this.#saveChoices()
      : this.#saveAll());
    keepInTab(PROJECT_KEY, { ...this.project, hasFailed: this.hasFailed });
    this.settle();
  }

  /** What another tab has stored since this one did. */
  newerWork() {
    const stored = newest();
    return stored && !isSameFile(stored, this.#saved) ? stored : null;
  }

  /** Only those that changed here, since another tab may have the same source and other points. */
  #saveChoices() {
    if (this.newerWork()) return true;
    const before = new Map(Object.entries(this.#saved));
    const changes = Object.entries(this.project).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
    );
    const merged = { ...this.project, ...newest(), ...Object.fromEntries(changes) };
    return storeMakingRoom(PROJECT_KEY, merged);
  }

  #saveAll() {
    if (losesMost(this.#saved.source, this.project.source)) addVersion(this.#saved);
    else if (Date.now() - this.#draftedAt >= DRAFT_MS && this.#saved.source) {
      addVersion(this.#saved, true);
      this.#draftedAt = Date.now();
    }
    const other = this.newerWork();
    if (other && !isSameFile(other, this.project) && !addVersion(other)) return false;
    return storeMakingRoom(PROJECT_KEY, this.project);
  }
}

/** @returns {Project | null} */
function newest() {
  return recall(PROJECT_KEY, null);
}

/**
 * @param {MainFile} one
 * @param {MainFile} other
 */
function isSameFile(one, other) {
  return one.name === other.name && one.source === other.source && one.image === other.image;
}

/**
 * @param {Project} project
 * @returns {Project}
 */
function copy(project) {
  return JSON.parse(JSON.stringify(project));
}

/** @returns {Version[]} The newest first. */
export function versions() {
  return recall(VERSIONS_KEY, []);
}

export function eraseVersions() {
  remember(VERSIONS_KEY, []);
  eraseFollowedCopies();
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
    if ((size <= MOST_CHARACTERS || fewer.length === 1) && store(VERSIONS_KEY, fewer)) return true;
  }
  return false;
}

/**
 * The present source matters more than old ones, so they give way when storage is full.
 * @param {string} key
 * @param {Project} project
 */
function storeMakingRoom(key, project) {
  if (store(key, project)) return true;
  const all = versions();
  for (const fewer of shrinking(all)) {
    if (remember(VERSIONS_KEY, fewer) && remember(key, project)) return true;
  }
  remember(VERSIONS_KEY, all); // Losing them would not have helped.
  return false;
}

/**
 * As when all is selected, and something else is pasted.
 * @param {string} before
 * @param {string} after
 */
function losesMost(before, after) {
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

/**
 * Each followed file leaves a copy here, for its breakpoints. Those are the first to give way.
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it was kept.
 */
export function store(key, value) {
  if (remember(key, value)) return true;
  eraseFollowedCopies();
  return remember(key, value);
}

function eraseFollowedCopies() {
  for (const key of storedKeys(PROJECT_KEY)) {
    if (key !== PROJECT_KEY) localStorage.removeItem(key);
  }
}
