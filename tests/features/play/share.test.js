import assert from "node:assert/strict";
import { test } from "node:test";
import { shareText } from "#play/js/share.js";

const READER = {
  highContrast: false,
  language: "pt-BR",
  address: "https://example.org/forca#game/secret-id",
  text: (name, values) => [name, values?.count].join(" ").trim(),
};
const MARKS = { "=": "exact", "~": "present", "-": "absent" };

function board(...rows) {
  return rows.map((row) => [...row].map((sign) => MARKS[sign]));
}

const HARDWORD = { puzzle: "hardword", score: "2/6*", boards: [board("=~--", "====")] };
const FORCA = { puzzle: "forca", status: "won", score: "Erros 1/6", boards: [board("=-")] };

function alone(result, reader = READER) {
  return shareText({ day: null, language: "pt", results: [result] }, result.puzzle, reader);
}

test("one game has its score, its hints, its grid and a link to its page", () => {
  assert.equal(
    alone({ ...HARDWORD, hinted: true }),
    "Palpite Hardword 2/6* 💡\n\n🟩🟡⬛⬛\n🟩🟩🟩🟩\n\nhttps://example.org/forca",
  );
});

test("a day has the grid of the puzzle just played, and a line for each other", () => {
  const results = [{ ...HARDWORD, streak: 4 }, { ...HARDWORD, puzzle: "dueto" }, FORCA];
  const day = { day: "2026-03-10", language: "en", results };
  assert.deepEqual(shareText(day, "forca", READER).split("\n\n"), [
    "Palpite 10/03/2026 · in-en\nForca Erros 1/6",
    "🟩⬛",
    "Hardword 2/6* 🔥 streak 4\nDueto 2/6*",
    "https://example.org/forca",
  ]);
  assert.match(shareText(day, "forca", { ...READER, language: "en" }), /^Palpite Mar 10, 2026 /);
});

test("Quarteto's boards stand in pairs, and one solved early is padded", () => {
  const boards = [board("=="), board("--", "=="), board("~-", "--"), board("-~", "--")];
  const message = alone({ ...HARDWORD, boards }, { ...READER, highContrast: true });
  assert.deepEqual(message.split("\n\n").slice(1, 3), [
    "🟧🟧 ⬛⬛\n⬜⬜ 🟧🟧",
    "🔵⬛ ⬛🔵\n⬛⬛ ⬛⬛",
  ]);
});

test("a risked word has a sign", () => {
  assert.match(alone({ ...FORCA, risked: true }), /🟩⬛🎯\n/);
  assert.match(alone({ ...FORCA, risked: true, status: "lost" }), /🟩⬛❌\n/);
});

test("an address that only this computer reaches is left out", () => {
  const linked = (host) => alone(FORCA, { ...READER, address: `http://${host}/` }).includes("http");
  assert.deepEqual(["127.0.0.1:8000", "localhost", "[::1]"].filter(linked), []);
  assert.ok(["192.168.0.7:8000", "localhost.example.org"].every(linked));
});
