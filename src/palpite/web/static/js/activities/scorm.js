// A student's progress and grade, kept in Moodle.

import { keepInTab, recallFromTab } from "../lib/tab.js";
import { lettersOf } from "../rules/letters.js";
import { gradeOf, hasAnswers, readProgress, stepsDone } from "./progress.js";

const LONGEST_RESPONSE = 255;
const A_TRIFLE = 0.001;
const RETRY_MS = 5000;

/** @typedef {Answer & {place: number}} Interaction */

/** @implements {Keeper} */
export class ScormKeeper {
  /** @type {Keeper["place"]} */
  place = "moodle";
  studentName;
  #lms;
  #activity;
  #onSent;
  #tabKey;
  #mayWrite;
  /** @type {Progress | null} */
  #progress;
  /** @type {Progress | null} The part of it that counts. */
  #recorded;
  /** @type {Interaction[]} Those that Moodle is not known to have. */
  #doubtful = [];
  #isBehind = false;
  #retry = 0;
  #saves = Date.now();
  #earlierGrade;
  #wasFinished;

  /**
   * @param {import("./lms.js").Lms} lms
   * @param {Activity} activity
   * @param {(succeeded: boolean) => void} onSent
   */
  constructor(lms, activity, onSent) {
    this.#lms = lms;
    this.#activity = activity;
    this.#onSent = onSent;
    // Moodle would take a grade from a preview or a review too, in place of the real one.
    this.#mayWrite = !["browse", "review"].includes(lms.get("cmi.core.lesson_mode"));
    if (!this.#mayWrite) this.place = "nowhere";
    const [family, ...given] = lms.get("cmi.core.student_name").split(",");
    this.studentName = `${given.join(",")} ${family}`.trim();
    // If the teacher has replaced the package, the attempt keeps what it had earned.
    this.#earlierGrade = Number(lms.get("cmi.core.score.raw")) || 0;
    this.#wasFinished = ["completed", "passed"].includes(lms.get("cmi.core.lesson_status"));
    this.#recorded = readProgress(activity, parsed(lms.get("cmi.suspend_data")));
    this.#tabKey = `palpite:unsent:${activity.id}:${lms.get("cmi.core.student_id")}`;
    if (this.#mayWrite) this.#takeUpUnsent();
    this.#progress = this.#recorded;
    this.#send(); // With no status, Moodle would take leaving for finishing.
  }

  /** Whether it has anything that Moodle may lack. */
  get isBehind() {
    return this.#isBehind;
  }

  load() {
    return this.#progress;
  }

  /** @type {Keeper["save"]} */
  save(progress, answer) {
    this.#progress = progress;
    // Playing again after the end is practice, which must not replace the grade.
    if (this.#isFinished) this.place = "nowhere";
    if (this.place === "nowhere") return;
    this.#recorded = progress;
    if (answer) this.#addInteraction(answer);
    this.#send();
  }

  /** Another tab or device may be further on, and must not be written over. */
  stop() {
    this.#mayWrite = false;
  }

  /** Moodle sends only the values that change. So each goes a little off, and then back. */
  sendAgain() {
    if (this.#mayWrite && this.#recorded && hasAnswers(this.#recorded)) {
      for (const { place } of this.#doubtful) this.#lms.set(blankInteraction(place));
      this.#lms.set({
        "cmi.core.score.raw": Math.abs(this.#grade - A_TRIFLE).toFixed(3),
        "cmi.core.lesson_status": "incomplete",
        "cmi.core.exit": "suspend",
      });
      this.#lms.commit();
      for (const interaction of this.#doubtful) this.#lms.set(this.#valuesOf(interaction));
    }
    this.#send(true);
  }

  get #isFinished() {
    return this.#recorded?.word === null;
  }

  get #grade() {
    const grade = this.#recorded ? gradeOf(this.#activity, this.#recorded) : 0;
    return Math.max(grade, this.#earlierGrade);
  }

  /** @param {boolean} [isWhole] Whether it makes up for any that were lost. */
  async #send(isWhole = false) {
    if (!this.#mayWrite) return;
    this.#saves += 1; // So that it differs from the last, which may have been lost.
    const save = this.#saves;
    this.#lms.set(this.#values());
    keepInTab(this.#tabKey, { progress: this.#recorded, answers: this.#doubtful });
    const hasArrived = this.#lms.commit() && (await this.#lms.isInReach());
    if (!hasArrived || isWhole) this.#isBehind = !hasArrived;
    if (!this.#isBehind && save === this.#saves) {
      this.#doubtful = [];
      keepInTab(this.#tabKey, null);
    }
    clearTimeout(this.#retry);
    if (this.#isBehind) this.#retry = setTimeout(() => this.sendAgain(), hasArrived ? 0 : RETRY_MS);
    this.#onSent(!this.#isBehind);
  }

  /** What this tab could not send before it was reloaded, unless Moodle has got further since. */
  #takeUpUnsent() {
    /** @type {{progress: Progress | null, answers: Answer[]} | null} */
    const unsent = recallFromTab(this.#tabKey);
    if (!unsent?.progress || stepsDone(unsent.progress) <= stepsDone(this.#recorded)) return;
    this.#recorded = unsent.progress;
    for (const answer of unsent.answers) this.#addInteraction(answer);
  }

  #values() {
    const isComplete = this.#isFinished || this.#wasFinished;
    /** @type {Record<string, string>} */
    const values = {
      "cmi.core.lesson_status": isComplete ? "completed" : "incomplete",
      "cmi.core.exit": this.#isFinished ? "" : "suspend",
    };
    if (!this.#recorded) return values;
    values["cmi.suspend_data"] = JSON.stringify({ ...this.#recorded, saves: this.#saves });
    if (!hasAnswers(this.#recorded)) return values;
    values["cmi.core.score.min"] = "0";
    values["cmi.core.score.max"] = String(this.#activity.maxGrade);
    values["cmi.core.score.raw"] = String(this.#grade);
    return values;
  }

  /** @param {Answer} answer */
  #addInteraction(answer) {
    const interaction = { ...answer, place: Number(this.#lms.get("cmi.interactions._count")) };
    this.#doubtful.push(interaction);
    this.#lms.set(this.#valuesOf(interaction));
  }

  /** @param {Interaction} interaction */
  #valuesOf({ place, task, word, typed, isRight }) {
    const expected = this.#activity.entries[word].word;
    const id = `${task}-${word + 1}-${lettersOf(expected)}`;
    const response = typed.slice(0, LONGEST_RESPONSE);
    return interactionValues(place, [
      id,
      "fill-in",
      expected,
      response,
      isRight ? "correct" : "wrong",
    ]);
  }
}

/** @param {number} place */
function blankInteraction(place) {
  return interactionValues(place, ["none", "performance", "?", "?", "neutral"]);
}

/**
 * @param {number} place
 * @param {string[]} values
 */
function interactionValues(place, values) {
  const names = ["id", "type", "correct_responses.0.pattern", "student_response", "result"];
  return Object.fromEntries(
    names.map((name, n) => [`cmi.interactions.${place}.${name}`, values[n]]),
  );
}

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
