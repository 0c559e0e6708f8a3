// Answers test_device.py with the device's own code: cases in, results out, as JSON.

import { readFileSync } from "node:fs";
import { readActivity } from "#activities/js/code.js";
import { gameOf } from "#activities/js/games.js";
import { gradeOf, questionOf } from "#activities/js/progress.js";
import { resultCode } from "#activities/js/result-code.js";
import { Refusal } from "#web/js/refusal.js";

function read(code) {
  try {
    return readActivity(code);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.code;
  }
}

function ask(code) {
  const activity = readActivity(code);
  return activity.entries.map((_entry, word) => [
    gameOf(activity, word, []).kind,
    questionOf(activity, word),
  ]);
}

const grade = (progress) => gradeOf({ maxGrade: 10 }, progress);
const finish = (attempt) => [resultCode(...attempt), gradeOf(...attempt)];

const { job, cases } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map({ read, ask, grade, finish }[job])));
