// Where a project is stored. A tab that was worked in keeps its own, and any other tab starts from
// the newest, which all tabs share. Only a change of the source takes the newest one's place, and
// what was there becomes a version.

import { recall } from "../lib/storage.js";
import { keepInTab, recallFromTab } from "../lib/tab.js";
import { PROJECT_KEY } from "./store.js";
import { addVersion, losesMost, rememberMakingRoom } from "./versions.js";

const DRAFT_MS = 5 * 60_000;

export class Keeper {
  /** Whether the browser has refused the latest change. */
  hasFailed = false;
  /** @type {Project} As it was when last stored. */
  #kept;
  #draftedAt = 0;

  /** @param {Project} project It is filled in with what was stored, and is the one to keep. */
  constructor(project) {
    this.project = project;
    this.#kept = copy(project);
    const { hasFailed, ...stored } = recallFromTab(PROJECT_KEY) ?? recall(PROJECT_KEY, {});
    Object.assign(project, stored);
    if (hasFailed) this.keep();
    else {
      this.settle();
      if (this.newerWork()) this.hasFailed = !addVersion(project);
    }
  }

  /** The project as it is now is not the user's doing, so it replaces nothing. */
  settle() {
    if (!this.hasFailed) this.#kept = copy(this.project);
  }

  keep() {
    this.hasFailed = !(isSameFile(this.project, this.#kept)
      ? this.#keepChoices()
      : this.#keepAll());
    keepInTab(PROJECT_KEY, { ...this.project, hasFailed: this.hasFailed });
    this.settle();
  }

  /** Call before another program takes this one's place. */
  setAside() {
    addVersion(this.project);
  }

  /** What another tab has stored since this one did. */
  newerWork() {
    const stored = newest();
    return stored && !isSameFile(stored, this.#kept) ? stored : null;
  }

  /** Only those that changed here, since another tab may have the same source and other points. */
  #keepChoices() {
    if (this.newerWork()) return true;
    const before = new Map(Object.entries(this.#kept));
    const changes = Object.entries(this.project).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
    );
    const merged = { ...this.project, ...newest(), ...Object.fromEntries(changes) };
    return rememberMakingRoom(PROJECT_KEY, merged);
  }

  #keepAll() {
    if (losesMost(this.#kept.source, this.project.source)) addVersion(this.#kept);
    else if (Date.now() - this.#draftedAt >= DRAFT_MS && this.#kept.source) {
      addVersion(this.#kept, true);
      this.#draftedAt = Date.now();
    }
    const other = this.newerWork();
    if (other && !isSameFile(other, this.project) && !addVersion(other)) return false;
    return rememberMakingRoom(PROJECT_KEY, this.project);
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
