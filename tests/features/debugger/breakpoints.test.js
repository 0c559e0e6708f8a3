import assert from "node:assert/strict";
import { test } from "node:test";
import {
  findLines,
  linesInSavedFile,
} from "../../../src/palpite/features/debugger/static/js/breakpoints.js";
import { project } from "../../../src/palpite/features/debugger/static/js/model.js";

const SOURCE = "CLR R0\nINC R0\nHLT";

function save(source) {
  Object.assign(project, { lines: linesInSavedFile(source), source });
  return project.lines;
}

test("a breakpoint stays on its instruction, and goes with it", () => {
  assert.deepEqual(findLines([2], SOURCE, "NOP\nCLR R0\nINC R0\nHLT"), [3]);
  assert.deepEqual(findLines([2], SOURCE, "CLR R0\nINC R1\nHLT"), [2]);
  assert.deepEqual(findLines([2], SOURCE, "; top\nCLR R0\nINC R0\nHLT\n; end"), [3]);
  assert.deepEqual(findLines([2], SOURCE, "INC R0\nCLR R0\nHLT"), [1]);
  assert.deepEqual(findLines([2], SOURCE, "CLR R0\nHLT"), []);
});

test("breakpoints outlive a file that is emptied and then written in parts", () => {
  Object.assign(project, { source: SOURCE, lines: [2, 3] });
  for (const part of ["", "NOP\nCL", "NOP\nCLR R0\nINC R0\n"]) save(part);
  assert.deepEqual(save(`NOP\n${SOURCE}`), [3, 4]);
});

test("a breakpoint that was removed between two saves stays removed", () => {
  Object.assign(project, { source: SOURCE, lines: [2, 3] });
  save(`NOP\n${SOURCE}`);
  project.lines = [4];
  assert.deepEqual(save(`NOP\n${SOURCE}\nNOP`), [4]);
});
