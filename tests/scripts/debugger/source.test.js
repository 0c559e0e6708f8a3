import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "../../../src/palpite/web/static/js/debugger/model.js";
import { changeSource } from "../../../src/palpite/web/static/js/debugger/source.js";

function breakpointsAfter(edited) {
  Object.assign(project, { source: "CLR R0\nINC R0\nHLT", lines: [2] });
  changeSource(edited);
  return project.lines;
}

test("a breakpoint stays on its instruction, and goes with it", () => {
  assert.deepEqual(breakpointsAfter("NOP\nCLR R0\nINC R0\nHLT"), [3]);
  assert.deepEqual(breakpointsAfter("CLR R0\nINC R1\nHLT"), [2]);
  assert.deepEqual(breakpointsAfter("; top\nCLR R0\nINC R0\nHLT\n; end"), [3]);
  assert.deepEqual(breakpointsAfter("CLR R0\nHLT"), []);
});
