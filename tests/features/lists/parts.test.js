import assert from "node:assert/strict";
import { bringBack, cellsOf, giveRole, partOfEntries } from "#lists/js/parts.js";
import { cellsIn, countReplaced, fillIn } from "#lists/js/pasting.js";

const cellsAt = (part) => part.rows.map((row) => row.cells);

Deno.test("other forms are set aside by a swap, and come back with their words", () => {
  const part = partOfEntries("", [{ word: "a/b", hint: "(to) run", also: ["c"] }]);
  const before = [...cellsOf([part]).values()];
  giveRole(part, 1, "word");
  const [swapped] = cellsOf([part]).values();
  assert.deepEqual([swapped.word, swapped.also, swapped.is_final], ["(to) run", "", false]);
  giveRole(part, 0, "word");
  assert.deepEqual([...cellsOf([part]).values()], before);
});

Deno.test("the other forms swap with the words, whichever column is chosen", () => {
  const part = partOfEntries("", [{ word: "color", also: ["colour"] }]);
  giveRole(part, 2, "word");
  assert.deepEqual(part.roles, ["also", "hint", "word"]);
  giveRole(part, 0, "word");
  assert.deepEqual(part.roles, ["word", "hint", "also"]);
});

Deno.test("skipped rows come back to their places, in any order", () => {
  const part = partOfEntries("", [{ word: "b" }, { word: "e" }]);
  const places = { a: 0, c: 1, d: 1 };
  part.remarks = Object.entries(places).map(([word, place]) => ({
    skipped: { cells: [word], place },
  }));
  for (const number of [1, 1, 0]) bringBack(part, number);
  assert.equal(cellsAt(part).join("").replaceAll(",", ""), "abcde");
});

Deno.test("copied cells keep their blanks, their quotation marks and their line breaks", () => {
  const pasted = '\r\n"sim" e "não"\t"duas\nlinhas, ""x"""\r\nfim\r\n';
  assert.deepEqual(cellsIn(pasted), [[""], ['"sim" e "não"', 'duas\nlinhas, "x"'], ["fim"]]);
});

Deno.test("cells fill down and across, and the table grows", () => {
  const part = partOfEntries("", [
    { word: "a", hint: "old" },
    { word: "b", hint: "old" },
  ]);
  const pasted = [["1"], ["2", "x"], ["3"]];
  assert.equal(countReplaced(part.rows, 1, pasted), 1);
  fillIn(part, [...part.rows], 1, pasted);
  assert.deepEqual(cellsAt(part), [
    ["a", "1", ""],
    ["b", "2", "x"],
    ["", "3", ""],
  ]);
});
