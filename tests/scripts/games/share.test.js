import assert from "node:assert/strict";
import { test } from "node:test";
import { summarise as forca } from "../../../src/palpite/web/static/js/games/forca.js";
import { summarise as hardword } from "../../../src/palpite/web/static/js/games/hardword.js";
import { shareText } from "../../../src/palpite/web/static/js/games/share.js";

const PAGE = { highContrast: false, address: "https://example.org/jogo" };
const MARKS = { "=": "exact", "~": "present", "-": "absent" };

function board(...rows) {
  return { rows: rows.map((row) => ({ marks: [...row].map((sign) => MARKS[sign]) })) };
}

test("Hardword gives its day, tries, hard mode and hints, and no letter", () => {
  const view = { puzzle: "hardword", day: "2026-03-10", status: "won", turn: 2, tries: 6 };
  Object.assign(view, { hard: true, hints: 1, length: 4, boards: [board("=~--", "====")] });
  assert.equal(
    shareText(view, hardword, PAGE),
    "Palpite Hardword 2026-03-10 2/6* 💡\n\n🟩🟡⬛⬛\n🟩🟩🟩🟩\n\nhttps://example.org/jogo",
  );
});

test("Quarteto's boards stand in pairs, and one solved early is padded", () => {
  const boards = [board("=="), board("--", "=="), board("~-", "--"), board("-~", "--")];
  const view = { puzzle: "quarteto", status: "lost", turn: 9, tries: 9, length: 2, boards };
  assert.deepEqual(shareText(view, hardword, { ...PAGE, highContrast: true }).split("\n\n"), [
    "Palpite Quarteto X/9",
    "🟧🟧 ⬛⬛\n⬜⬜ 🟧🟧",
    "🔵⬛ ⬛🔵\n⬛⬛ ⬛⬛",
    PAGE.address,
  ]);
});

test("Forca gives a square for each letter, and a sign for a risked word", () => {
  const keys = { A: "exact", Z: "absent" };
  const view = { puzzle: "forca", status: "won", turn: 3, errors: 1, max_errors: 6, keys };
  assert.match(shareText(view, forca, PAGE), /^Palpite Forca 5\/6 🔋\n\n🟩⬛🎯\n/);
  assert.match(shareText({ ...view, status: "lost" }, forca, PAGE), /🟩⬛❌\n/);
  assert.match(shareText({ ...view, turn: 2 }, forca, PAGE), /🟩⬛\n/);
});
