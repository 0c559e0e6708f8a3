import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readLibrary } from "#lists/js/library-file.js";
import {
  changesFor,
  keptOnOffer,
  readExport,
} from "../../src/palpite/site/static/js/backend/importing.js";
import { pack } from "../../src/palpite/site/static/js/backend/saved.js";

const PUZZLES = [
  { name: "hardword", kind: "hardword", secretCount: 1 },
  { name: "dueto", kind: "hardword", secretCount: 2 },
  { name: "forca", kind: "forca", secretCount: 1 },
];

function daily(startedAt, ...words) {
  const game = { puzzle: "forca", mode: "daily", day: "2026-03-10", options: {}, startedAt };
  game.secrets = [{ word: "gato" }];
  game.guesses = words.map((text) => ({ of: "word", text }));
  game.status = { GATO: "won", RATO: "lost" }[words[0]] ?? "playing";
  return readExport({ games: [pack(game)] }, PUZZLES).games[0];
}

function afterImporting(here, ...imported) {
  const stored = new Map([[here.id, here]]);
  for (const game of imported) {
    for (const change of changesFor(game, (id) => stored.get(id) ?? null))
      stored.set(change.id, change);
  }
  return [...stored.values()].map(({ mode, status }) => `${mode} ${status}`).sort();
}

test("the first release's exports come in with every finished game ending as it did", () => {
  const recorded = readFileSync(new URL("../released/schemas/0001.jsonl", import.meta.url), "utf8");
  const requests = recorded.trim().split("\n").map(JSON.parse);
  const exports = requests.filter(({ path }) => path.endsWith("/export"));
  assert.ok(exports.length > 0);
  for (const { answer } of exports) {
    const shown = answer.games.filter(({ view }) => view.entries).map(({ view }) => view.status);
    const { games, leftOut } = readExport(answer, PUZZLES);
    assert.deepEqual(
      [games.map((game) => game.status), leftOut],
      [shown, answer.games.length - shown.length],
    );
  }
});

test("what is no export, or is newer, is refused, and a damaged game is counted", () => {
  for (const file of [null, [], { games: 1 }, { format: 2, games: [] }]) {
    assert.equal(readExport(file, PUZZLES), null);
  }
  const sound = pack(daily(1, "GATO"));
  const damaged = [null, {}, { ...sound, puzzle: "dueto" }, { ...sound, guesses: [] }];
  assert.equal(readExport({ games: [sound, ...damaged] }, PUZZLES).leftOut, damaged.length);
});

test("of two games of one day the better stays, however often the file is imported", () => {
  const [won, lost, playing] = [daily(1, "GATO"), daily(2, "RATO"), daily(3)];
  const onAnotherWord = { ...lost, secrets: [{ word: "pato" }] };
  assert.deepEqual(afterImporting(lost, won, won, lost), ["daily won"]);
  assert.deepEqual(afterImporting(won, onAnotherWord, onAnotherWord), [
    "daily won",
    "practice lost",
  ]);
  assert.deepEqual(
    changesFor(won, () => won),
    [],
  );
  assert.deepEqual(afterImporting(playing, won), ["daily won"]);
  assert.deepEqual(afterImporting(won, playing), ["daily won"]);
});

test("a practice game in progress stays the latest, after later ones come in", () => {
  const [begun, later] = [daily(1), daily(5, "GATO")].map((game, id) => ({
    ...game,
    id,
    mode: "practice",
  }));
  assert.deepEqual(keptOnOffer([begun], [begun, later]), [{ ...begun, startedAt: 6 }]);
  assert.deepEqual(keptOnOffer([begun, later], [begun, later]), []);
  assert.deepEqual(keptOnOffer([begun], [begun]), []);
});

test("the one list of the first release's export is read", () => {
  const { lists } = readLibrary({ games: [], list: [{ word: "gato", hint: "mia", topic: null }] });
  assert.deepEqual(
    lists.map(({ name, entries }) => [name, entries[0].hint]),
    [["gato", "mia"]],
  );
  assert.deepEqual(readLibrary({ games: [], list: [] }), { lists: [], classes: [], damaged: 0 });
});
