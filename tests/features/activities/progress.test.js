import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, gradeOf, play, recall, stepOf } from "#activities/js/progress.js";

function activityOf(hints, options) {
  const entries = Object.entries(hints).map(([word, hint]) => ({ word, hint, also: [`${word}s`] }));
  return { id: "a", kind: "forca", recall: true, maxGrade: 10, entries, ...options };
}

function winAll(activity) {
  let progress = begin(activity, "");
  const order = [];
  while (progress.word !== null && stepOf(progress).task === "play") {
    order.push(progress.word);
    progress = play(activity, progress, { word: activity.entries[progress.word].word }).progress;
  }
  return { progress, order };
}

test("each student plays every word once, in an order of their own", () => {
  const activity = activityOf(Object.fromEntries([..."abcdefghijklmnop"].map((c) => [c + c, c])));
  const [one, other] = [winAll(activity).order, winAll(activity).order];
  assert.equal(new Set(one).size, 16);
  assert.notDeepEqual(one, other);
});

test("only a word with a hint is asked again, and it is then worth half for its game", () => {
  const activity = activityOf({ gato: "mia", rato: null }, { maxGrade: 30 });
  const { progress } = winAll(activity);
  assert.deepEqual(stepOf(progress), { task: "recall", number: 1, total: 1 });
  const [wrong, right] = ["rato", "GATOS"].map(
    (typed) => recall(activity, progress, typed).progress,
  );
  assert.deepEqual(
    [wrong.word, gradeOf(activity, wrong), gradeOf(activity, right)],
    [null, 22.5, 30],
  );
});

test("of words that share a question, any is right, but only once", () => {
  const activity = activityOf({ gato: "animal", galo: "Animal", rato: "animal" });
  const progress = { ...winAll(activity).progress, word: 0 };
  assert.equal(recall(activity, progress, "rato").progress.recalls, "0??");
  const first = recall(activity, progress, "galo").progress;
  assert.equal(first.recalls, "?1?");
  assert.equal(recall(activity, { ...first, word: 0 }, "galo").progress.recalls, "01?");
});

test("the longest progress fits what Moodle keeps", () => {
  const words = Array.from({ length: 500 }, (_, n) => [`abcdefghijklmnopqrstu${n}`, "hint"]);
  const activity = activityOf(Object.fromEntries(words));
  let progress = begin(activity, "n".repeat(255));
  for (const letter of "vwxyzabcdefghijklmnopqrst") {
    progress = play(activity, progress, { letter }).progress;
  }
  assert.equal(progress.guesses.length, 25);
  assert.ok(JSON.stringify(progress).length < 4000);
});
