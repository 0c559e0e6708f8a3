import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  setPoint,
  watchedAddresses,
} from "../../../src/palpite/features/debugger/static/js/breakpoints.js";
import { encodeSource } from "../../../src/palpite/features/debugger/static/js/connection.js";
import {
  on,
  project,
  takeProgram,
  takeState,
  view,
} from "../../../src/palpite/features/debugger/static/js/model.js";
import {
  evaluate,
  nameOf,
  numeral,
} from "../../../src/palpite/features/debugger/static/js/values.js";

globalThis.requestAnimationFrame = () => {};

const PAUSED = { running: false, canGoBack: true, registers: [], changes: [] };

beforeEach(() => {
  Object.assign(project, { radix: 16, lines: [], watched: [] });
  takeProgram({
    memory: btoa("\0".repeat(0x10000)),
    rows: [
      [0, 4, true, 1, "START", ""],
      [4, 2, true, 2, "", ""],
    ],
    labels: [
      [0, "START"],
      [0x100, "BUFFER"],
    ],
    symbols: [["SIZE", 3]],
    variables: [["BUFFER", 0x100, 3, 1, false]],
  });
});

test("an address is named after its variable, or the label above its code", () => {
  assert.deepEqual([0, 4, 0x102, 0x103].map(nameOf), ["START", "START+4", "BUFFER+2", ""]);
});

test("a bare number is read and shown in the chosen radix", () => {
  assert.deepEqual(["10", "h10", "buffer+2", "size"].map(evaluate), [16, 16, 0x102, 3]);
  assert.equal(numeral(255), "00FF");
  project.radix = 10;
  assert.deepEqual(["10", "h10", "-1", "FF", ""].map(evaluate), [10, 16, -1, NaN, NaN]);
  assert.equal(numeral(255), "255");
});

test("a value may have a sign, be a character, or lie before a name", () => {
  const written = [
    "-10",
    "'a'",
    "'-'+1",
    "' '",
    "buffer-2",
    "BUFFER + 10",
    "buffer+h10",
    "h20-size",
  ];
  assert.deepEqual(written.map(evaluate), [-16, 97, 46, 32, 0xfe, 0x10a, 0x110, 29]);
  project.radix = 10;
  assert.deepEqual(["-10", "-h10"].map(evaluate), [-10, -16]);
  for (const wrong of ["-", "1e3", "''", "'ab'", "BUFFER-", "GONE-2", "1+F", "1 2"]) {
    assert.equal(evaluate(wrong), NaN, wrong);
  }
});

test("a watched name covers its whole variable, and an unknown one nothing", () => {
  project.watched = ["BUFFER", "h20", "GONE"];
  assert.deepEqual([...watchedAddresses()], [0x100, 0x101, 0x102, 0x20]);
});

test("a point is set, then cleared, and the machine is told each time", () => {
  const told = [];
  on("points", () => told.push([...project.lines]));
  setPoint("lines", 2);
  setPoint("lines", 2, true);
  setPoint("lines", 2);
  assert.deepEqual(told, [[2], [2], []]);
});

test("changes are marked against the last pause, even if a state comes twice", () => {
  takeState({ ...PAUSED, instructions: 0, canGoBack: false });
  assert.equal(view.before, null);
  const stepped = { ...PAUSED, instructions: 1, changes: [[0x100, btoa("A")]] };
  takeState(stepped);
  takeState(stepped);
  assert.deepEqual([view.before.memory[0x100], view.now.memory[0x100]], [0, 65]);
});

test("a source is written as Windows-1252, unless it came as UTF-8 or would lose a character", () => {
  const written = (source, isUtf8) => Buffer.from(encodeSource(source, isUtf8));
  assert.deepEqual(written("DAW 'Olá'", false), Buffer.from("DAW 'Olá'", "latin1"));
  assert.deepEqual(written("DAW 'Olá'", true), Buffer.from("DAW 'Olá'", "utf8"));
  assert.deepEqual(written("HLT ; é →", false), Buffer.from("\ufeffHLT ; é →", "utf8"));
});
