import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "../../../src/palpite/web/static/js/debugger/model.js";
import {
  asNumbers,
  asText,
  looksLikeText,
  valuesOf,
} from "../../../src/palpite/web/static/js/debugger/preview.js";

project.radix = 10;

const codes = (text) => Array.from(text, (letter) => letter.charCodeAt(0));

test("an array is read in its own width, zeros included", () => {
  const memory = Uint8Array.of(9, 0, 50, 0, 0, 1, 4);
  assert.equal(asNumbers(valuesOf(memory, ["A", 1, 6, 2]), 2), "50 0 260");
  assert.equal(asNumbers(valuesOf(memory, ["A", 1, 3, 1]), 1), "0 50 0");
});

test("a text shows what is not a letter, and cuts its padding short", () => {
  const texts = ["Olá\0", "A\0B\r", "OI\0\0\0\0", "OI     "].map((text) => asText(codes(text), 2));
  assert.deepEqual(texts, ["'Olá' 0", "'A' 0 'B' 13", "'OI' 0 …", "'OI …'"]);
});

test("a buffer looks like text only if no letter follows a zero", () => {
  const looks = ["OI\0\0", "2\0(", "\0\0", "O\x01"].map((text) => looksLikeText(codes(text)));
  assert.deepEqual(looks, [true, false, false, false]);
});
