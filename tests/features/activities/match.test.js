import assert from "node:assert/strict";
import { test } from "node:test";
import { guessEvent, ranking, replay, viewIn } from "#activities/js/match/rules.js";

const activity = { entries: [{ word: "banana" }, { word: "caju" }, { word: "uva" }] };
const letter = (text) => ({ type: "guess", guess: { of: "letter", text } });
const word = (text) => ({ type: "guess", guess: { of: "word", text } });
const NEXT = { type: "next" };

function matchOf(kind, ...events) {
  return { kind, teams: ["A", "B", "C"], order: [0, 1, 2], events };
}

test("teams take a guess each, and score the letters that they find and the word", () => {
  const standing = replay(activity, matchOf("forca", letter("A"), letter("X"), word("BANANA")));
  assert.deepEqual([standing.scores, standing.solver, standing.turn], [[3, 0, 8], 2, 0]);
});

test("in Hardword a place scores only for the team that finds it first", () => {
  const match = matchOf("hardword", word("BATATA"), word("BACANA"), word("BANANA"));
  assert.deepEqual(replay(activity, match).scores, [4, 1, 6]);
});

test("a lost or revealed word is missed, and a skipped one is not", () => {
  const match = matchOf("forca", word("ERRADA"), NEXT, NEXT, { type: "reveal" });
  const standing = replay(activity, match);
  assert.deepEqual(
    [standing.missed, standing.scores],
    [
      [0, 2],
      [0, 0, 0],
    ],
  );
  assert.deepEqual(viewIn(activity, match, standing).answers, ["UVA"]);
  assert.ok(!standing.isOver);
  assert.ok(replay(activity, matchOf("forca", ...match.events, NEXT)).isOver);
});

test("the teacher may pass the turn and correct a score", () => {
  const match = matchOf("forca", { type: "pass" }, letter("N"), {
    type: "points",
    team: 1,
    by: -1,
  });
  assert.deepEqual(replay(activity, match).scores, [0, 1, 0]);
});

test("teams that tie share a step", () => {
  const ranks = ranking([3, 9, 9, 1]).map(({ team, rank }) => `${team}:${rank}`);
  assert.deepEqual(ranks, ["1:1", "2:1", "0:3", "3:4"]);
});

test("a team's wrong word costs its turn and an error, and six errors lose the word", () => {
  const match = matchOf("forca", letter("X"));
  const miss = guessEvent(activity, match, replay(activity, match), { word: "uva" });
  match.events.push(miss);
  const standing = replay(activity, match);
  const { errors, status, answers } = viewIn(activity, match, standing);
  assert.deepEqual([errors, status, answers, standing.turn], [2, "playing", null, 2]);
  match.events.push(miss, miss, miss, letter("Y"));
  assert.deepEqual(viewIn(activity, match, replay(activity, match)).answers, ["BANANA"]);
});

test("a word that was tried and then skipped, or left at the end, is missed", () => {
  const match = matchOf("forca", word("BANANA"), NEXT, letter("A"), NEXT, letter("X"));
  match.events.push({ type: "end" });
  const { solved, missed } = replay(activity, match);
  assert.deepEqual([solved, missed], [1, [1, 2]]);
});
