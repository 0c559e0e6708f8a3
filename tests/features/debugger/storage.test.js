import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  addVersion,
  PROJECT_KEY,
  ProjectStore,
  versions,
} from "../../../src/palpite/features/debugger/static/js/storage.js";

// Deno has its own, which cannot be assigned to.
delete globalThis.localStorage;
delete globalThis.sessionStorage;

// As in a browser, its only properties are its items.
class Storage {
  #room = Infinity;

  set room(room) {
    this.#room = room;
  }

  get used() {
    return Object.values(this).join("").length;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    const growth = value.length - (this.getItem(key)?.length ?? 0);
    if (this.used + growth > this.#room) throw new Error("Full");
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

class Tab {
  storage = new Storage();

  constructor() {
    this.load();
  }

  load() {
    globalThis.sessionStorage = this.storage;
    this.project = { name: "a.ced", source: "", image: "", lines: [], radix: 16 };
    this.store = new ProjectStore(this.project);
    return this;
  }

  change(changes) {
    globalThis.sessionStorage = this.storage;
    Object.assign(this.project, changes);
    this.store.save();
    return this;
  }
}

let now = 0;
Date.now = () => now;

beforeEach(() => {
  globalThis.localStorage = new Storage();
  now = 1e12;
});

const sources = () => versions().map(({ source }) => source);
const newest = () => JSON.parse(localStorage.getItem(PROJECT_KEY));

test("a stale tab's reload and choices leave newer work alone, and its own too", () => {
  const first = new Tab().change({ source: "old" });
  new Tab().change({ source: "new" });
  first.load().change({ radix: 10 }).load();
  assert.deepEqual([first.project.source, first.project.radix], ["old", 10]);
  assert.equal(first.store.newerWork().source, "new");
  assert.equal(new Tab().project.source, "new");
});

test("a tab that was only looked at reloads with the newest work", () => {
  const writer = new Tab().change({ source: "old" });
  const idle = new Tab();
  writer.change({ source: "new" });
  assert.equal(idle.load().project.source, "new");
});

test("writing in a stale tab makes a version of the other's work", () => {
  const first = new Tab().change({ source: "old" });
  new Tab().change({ source: "theirs" });
  first.change({ source: "mine" });
  assert.deepEqual([newest().source, sources()], ["mine", ["theirs", "old"]]);
});

test("tabs with one source do not undo each other's choices", () => {
  const first = new Tab().change({ source: "HLT" });
  new Tab().change({ lines: [1] });
  first.change({ radix: 10 });
  assert.deepEqual([newest().lines, newest().radix], [[1], 10]);
});

test("a draft is made every five minutes, and hours of them push out no replaced source", () => {
  const tab = new Tab().change({ source: "a\nb\nc" }).change({ source: "0" });
  for (let minute = 1; minute <= 201; minute++) {
    tab.change({ source: String(minute) });
    now += 60_000;
  }
  assert.deepEqual(sources().slice(0, 2), ["200", "195"]);
  assert.deepEqual(sources().slice(14), ["130", "a\nb\nc"]);
});

test("versions keep within their room, and a draft gives way to the others", () => {
  for (const letter of "abc") addVersion({ name: "", source: letter.repeat(400_000) });
  assert.equal(addVersion({ name: "", source: "d".repeat(400_000) }, true), false);
  assert.deepEqual(
    sources().map((source) => source[0]),
    ["c", "b"],
  );
});

test("a large file that was only opened pushes out no work", () => {
  addVersion({ name: "kernel.ced", source: "HLT" });
  assert.equal(addVersion({ name: "log.txt", source: "x".repeat(1_200_000), edited: false }), true);
  assert.deepEqual(sources(), ["HLT"]);
});

test("going back and forth between two tabs pushes out no other program", () => {
  const program = (word) => [1, 2, 3, 4].map((line) => `${word} ${line}`).join("\n");
  addVersion({ name: "a.ced", source: program("kernel") });
  const tabs = { one: new Tab(), other: new Tab() };
  for (let turn = 0; turn < 20; turn++) {
    for (const [word, tab] of Object.entries(tabs)) {
      tab.change({ source: `${program(word)}\n; ${turn}` });
    }
  }
  assert.equal(versions().filter(({ isDraft }) => !isDraft).length, 15);
  assert.ok(sources().includes(program("kernel")));
});

test("in full storage the copies of followed files give way before any version", () => {
  for (const source of ["a", "b"]) addVersion({ name: "", source });
  localStorage.setItem(`${PROJECT_KEY}/class/ana.ced`, "x".repeat(2000));
  localStorage.setItem("games", "[]");
  localStorage.room = localStorage.used;
  const tab = new Tab().change({ source: "x".repeat(1000) });
  assert.deepEqual([tab.store.hasFailed, sources()], [false, ["b", "a"]]);
  assert.equal(localStorage.getItem("games"), "[]");
});

test("in full storage old versions give way to the source, but not in vain", () => {
  const [a, b, c] = [..."abc"].map((letter) => letter.repeat(1000));
  for (const source of [a, b, c]) addVersion({ name: "", source });
  localStorage.room = localStorage.used;
  const tab = new Tab().change({ source: "x".repeat(9000) });
  assert.deepEqual([tab.store.hasFailed, sources()], [true, [c, b, a]]);
  tab.change({ source: "x".repeat(500) });
  assert.deepEqual([tab.store.hasFailed, sources()], [false, [c, b]]);
});

test("with no room to set newer work aside, it stays, and the tab tries again later", () => {
  const first = new Tab();
  new Tab().change({ source: "theirs" });
  localStorage.room = localStorage.used;
  first.change({ source: "mine" }).load();
  assert.deepEqual([first.store.hasFailed, first.project.source], [true, "mine"]);
  assert.equal(newest().source, "theirs");
  localStorage.room = Infinity;
  first.change({ radix: 10 });
  assert.deepEqual([newest().source, sources()], ["mine", ["theirs"]]);
});

test("blocked storage is a failure to keep, and no error", () => {
  globalThis.localStorage = undefined;
  const tab = new Tab();
  tab.storage = undefined;
  assert.equal(tab.change({ source: "HLT" }).store.hasFailed, true);
});
