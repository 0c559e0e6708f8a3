// A student's way through an activity, and its grade: as in classrooms/progress.py and grades.py.

import { clueOf } from "#play/js/rules/entry.js";
import { fold, sameWord } from "#play/js/rules/letters.js";
import { admit, gameOf, viewOf } from "./games.js";

const [RIGHT, WRONG, TO_COME, NOT_ASKED] = ["1", "0", "?", "-"];
const LONGEST_PAUSE = 120; // In seconds. After more, the student was doing something else.

/**
 * @param {Activity} activity
 * @param {string} name
 */
export function begin({ id, entries, recall }, name) {
  const games = TO_COME.repeat(entries.length);
  const recalls = entries.map((entry) => (recall && entry.hint ? TO_COME : NOT_ASKED)).join("");
  return onToAnotherWord({ format: 1, id, name, games, recalls, word: null, guesses: [] });
}

/**
 * @param {Activity} activity
 * @param {any} stored
 * @returns {Progress | null} Null unless it is progress through this activity.
 */
export function readProgress(activity, stored) {
  return stored?.format === 1 && stored.id === activity.id ? stored : null;
}

/** @param {Progress} progress Word `number` of `total`, to play or to recall. */
export function stepOf({ games, recalls }) {
  /** @type {Answer["task"]} */
  const task = games.includes(TO_COME) ? "play" : "recall";
  const marks = (task === "play" ? games : recalls).replaceAll(NOT_ASKED, "");
  return { task, number: marks.replaceAll(TO_COME, "").length + 1, total: marks.length };
}

/**
 * @param {Activity} activity
 * @param {Progress} progress
 * @param {Typed} typed
 * @returns {{progress: Progress, game: import("./games.js").WordGame, answer?: Answer}}
 */
export function play(activity, progress, typed) {
  const word = Number(progress.word);
  const guess = admit(gameOf(activity, word, progress.guesses), typed);
  const guesses = [...progress.guesses, guess];
  const game = gameOf(activity, word, guesses);
  const { status } = viewOf(game);
  if (status === "playing") return { progress: { ...progress, guesses }, game };
  const isRight = status === "won";
  return {
    progress: onToAnotherWord({
      ...withStreak(progress, isRight),
      games: marked(progress.games, word, isRight),
    }),
    game,
    answer: { task: "play", word, typed: guesses.map(({ text }) => text).join(" "), isRight },
  };
}

/**
 * The hint alone, unless other words share it, as a topic is shared.
 * @param {Activity} activity
 * @param {number} word
 */
export function questionOf({ entries }, word) {
  const entry = entries[word];
  const alike = new Set(entries.filter((other) => shareAHint(other, entry)).map(folded));
  return alike.size > 1 ? `${clueOf(entry)} (${[...folded(entry)][0]}…)` : String(clueOf(entry));
}

/**
 * Where words share a question, any of them that was not given yet is right.
 * @param {Activity} activity
 * @param {Progress} progress
 * @param {string} typed
 * @returns {{progress: Progress, answer: Answer}}
 */
export function recall({ entries }, progress, typed) {
  const asked = entries[Number(progress.word)];
  const given = wordsToCome(progress.recalls).find((word) => {
    const entry = entries[word];
    const fits = shareAHint(entry, asked) && folded(entry)[0] === folded(asked)[0];
    return fits && [entry.word, ...(entry.also ?? [])].some((form) => sameWord(typed, form));
  });
  const [word, isRight] = [given ?? Number(progress.word), given !== undefined];
  return {
    progress: onToAnotherWord({
      ...withStreak(progress, isRight),
      recalls: marked(progress.recalls, word, isRight),
    }),
    answer: { task: "recall", word, typed, isRight },
  };
}

/**
 * @param {Progress} progress
 * @param {number} now In seconds.
 * @returns {Progress}
 */
export function timed(progress, now) {
  const { movedAt = now, spent = 0 } = progress;
  const pause = Math.min(Math.max(now - movedAt, 0), LONGEST_PAUSE);
  return { ...progress, movedAt: now, spent: spent + pause };
}

/** @param {Progress} progress */
export function outcomesOf({ games, recalls }) {
  return [...games].map((game, word) => ({
    won: game === RIGHT,
    asked: recalls[word] !== NOT_ASKED,
    recalled: recalls[word] === RIGHT,
  }));
}

/**
 * @param {Progress} progress
 * @returns {number[]} What each word has earned, from 0 to 1.
 */
export function pointsOf(progress) {
  return outcomesOf(progress).map(({ won, asked, recalled }) =>
    asked ? (Number(won) + Number(recalled)) / 2 : Number(won),
  );
}

/** @param {Progress} progress How many games and recall answers were right, and how many in a row. */
export function scoreOf({ games, recalls, streak = 0 }) {
  return { right: [...games, ...recalls].filter((mark) => mark === RIGHT).length, streak };
}

/**
 * With one decimal, and a half goes up.
 * @param {Pick<Activity, "maxGrade">} activity
 * @param {Progress} progress
 */
export function gradeOf({ maxGrade }, progress) {
  const points = pointsOf(progress);
  const earned = points.reduce((sum, each) => sum + each);
  return Math.round((10 * maxGrade * earned) / points.length) / 10;
}

/** @param {Progress | null} progress It only ever grows: each word counts for more than its guesses. */
export function stepsDone(progress) {
  if (!progress) return -1;
  const marks = [...progress.games, ...progress.recalls];
  const answered = marks.filter((mark) => mark === RIGHT || mark === WRONG).length;
  return answered * 100 + progress.guesses.length;
}

/** @param {Progress} progress */
export function hasAnswers({ games }) {
  return games.includes(RIGHT) || games.includes(WRONG);
}

/**
 * @param {Progress} progress
 * @param {Answer} answer
 */
export function includesAnswer({ games, recalls }, { task, word, isRight }) {
  return (task === "play" ? games : recalls)[word] === (isRight ? RIGHT : WRONG);
}

/**
 * Each student has an order of their own, since each next word is drawn by chance.
 * @param {Progress} progress
 * @returns {Progress}
 */
function onToAnotherWord(progress) {
  const { games, recalls } = progress;
  const words = wordsToCome(games.includes(TO_COME) ? games : recalls);
  const word = words[Math.floor(Math.random() * words.length)] ?? null;
  return { ...progress, word, guesses: [] };
}

/**
 * @param {Progress} progress
 * @param {boolean} isRight
 */
function withStreak(progress, isRight) {
  return { ...progress, streak: isRight ? (progress.streak ?? 0) + 1 : 0 };
}

/** @param {string} marks */
function wordsToCome(marks) {
  return [...marks].flatMap((mark, word) => (mark === TO_COME ? word : []));
}

/**
 * @param {string} marks
 * @param {number} word
 * @param {boolean} isRight
 */
function marked(marks, word, isRight) {
  return marks.slice(0, word) + (isRight ? RIGHT : WRONG) + marks.slice(word + 1);
}

/** @param {Entry} entry */
function folded(entry) {
  return fold(entry.word);
}

/**
 * @param {Entry} one
 * @param {Entry} other
 */
function shareAHint(one, other) {
  return one.hint?.toLowerCase() === other.hint?.toLowerCase();
}
