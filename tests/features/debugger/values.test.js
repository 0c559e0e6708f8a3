import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "../../../src/palpite/features/debugger/static/js/model.js";
import { describe } from "../../../src/palpite/features/debugger/static/js/values.js";

project.radix = 10;

function described(text, isText) {
  return describe(["A", 0, text.length, 1, isText], Buffer.from(text, "latin1"));
}

test("an array is read in its own width, zeros included", () => {
  const memory = Uint8Array.of(9, 0, 50, 0, 0, 1, 4);
  assert.equal(describe(["A", 1, 6, 2, false], memory)[0], "50 0 260");
  assert.equal(describe(["A", 1, 3, 1, false], memory)[0], "0 50 0");
});

test("a text shows what is not a letter, and cuts its padding short", () => {
  const texts = ["Olá\0", "A\0B\r", "OI\0\0\0\0", "OI     "].map(
    (text) => described(text, true)[0],
  );
  assert.deepEqual(texts, ["'Olá' 0", "'A' 0 'B' 13", "'OI' 0 …", "'OI …'"]);
});

test("a buffer is also shown as text, only if no letter follows a zero", () => {
  const remarks = ["OI\0\0", "2\0(", "\0\0", "O\x01"].map((text) => described(text, false)[1]);
  assert.deepEqual(remarks, ["'OI'", "", "", ""]);
});
