import assert from "node:assert/strict";
import { test } from "node:test";
import { readSource, writeSource } from "../../../src/palpite/web/static/js/debugger/bytes.js";

const SOURCE = "DAW 'Olá'";

function throughTheEditor(bytes) {
  const { source, isUtf8 } = readSource(bytes);
  return [source, Buffer.from(writeSource(source, isUtf8))];
}

test("a file with no mark is shown as its author sees it, and keeps its bytes", () => {
  for (const bytes of [Buffer.from(SOURCE, "utf8"), Buffer.from(SOURCE, "latin1")]) {
    assert.deepEqual(throughTheEditor(bytes), [SOURCE, bytes]);
  }
});

test("a file with a mark becomes Windows-1252, which assembles to the same", () => {
  const marked = (encoding) => Buffer.from(`\ufeff${SOURCE}`, encoding);
  for (const bytes of [marked("utf8"), marked("utf16le"), marked("utf16le").swap16()]) {
    assert.deepEqual(throughTheEditor(bytes), [SOURCE, Buffer.from(SOURCE, "latin1")]);
  }
});

test("a plain file takes typed accents as Windows-1252", () => {
  assert.equal(readSource(Buffer.from("HLT")).isUtf8, false);
});

test("a character that Windows-1252 lacks is not lost", () => {
  const pasted = "HLT\u200b ; é →";
  assert.deepEqual(readSource(writeSource(pasted, false)), { source: pasted, isUtf8: false });
});
