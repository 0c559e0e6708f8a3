// Reporting to Moodle, or to any other host of SCORM 1.2 packages.

import { lettersOf } from "../rules/letters.js";
import { gradeOf, hasAnswers, readProgress } from "./progress.js";

const LONGEST_RESPONSE = 255;
const A_TRIFLE = 0.001;

/**
 * @typedef {object} Lms
 * @property {(nothing: "") => unknown} LMSInitialize
 * @property {(nothing: "") => unknown} LMSCommit
 * @property {(nothing: "") => unknown} LMSFinish
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 */

/**
 * @param {any} frame
 * @returns {Lms | null} It is on a window around this one, or around the one that opened it.
 */
export function findLms(frame) {
  for (const first of [frame, frame.top?.opener]) {
    for (let each = first; each; each = each.parent === each ? null : each.parent) {
      try {
        if (each.API?.LMSInitialize) return each.API;
      } catch {} // A window of another site may not be looked at.
    }
  }
  return null;
}

/** @implements {Keeper} */
export class ScormKeeper {
  /** @type {Keeper["place"]} */
  place = "moodle";
  studentName;
  #lms;
  #activity;
  #onSent;
  #mayWrite;
  /** @type {Progress | null} */
  #progress;
  /** @type {Progress | null} The part of it that counts. */
  #recorded;
  /** @type {Answer[]} Each can be sent only once, so they wait for a connection. */
  #unsent = [];
  #saves = Date.now();
  #earlierGrade;
  #wasFinished;

  /**
   * @param {Lms} lms
   * @param {Activity} activity
   * @param {(succeeded: boolean) => void} onSent
   */
  constructor(lms, activity, onSent) {
    this.#lms = lms;
    this.#activity = activity;
    this.#onSent = onSent;
    lms.LMSInitialize("");
    // Moodle would take a grade from a preview or a review too, in place of the real one.
    this.#mayWrite = !["browse", "review"].includes(this.#get("cmi.core.lesson_mode"));
    if (!this.#mayWrite) this.place = "nowhere";
    const [family, ...given] = this.#get("cmi.core.student_name").split(",");
    this.studentName = `${given.join(",")} ${family}`.trim();
    this.#recorded = readProgress(activity, parsed(this.#get("cmi.suspend_data")));
    this.#progress = this.#recorded;
    // If the teacher has replaced the package, the attempt keeps what it had earned.
    this.#earlierGrade = Number(this.#get("cmi.core.score.raw")) || 0;
    this.#wasFinished = ["completed", "passed"].includes(this.#get("cmi.core.lesson_status"));
    this.#send(); // With no status, Moodle would take leaving for finishing.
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
    if (answer) this.#unsent.push(answer);
    if (this.#isFinished) this.sendAgain();
    else this.#send();
  }

  /**
   * Offline, Moodle says that it has saved and has not. It then sends only the values that change.
   * So the grade and the status go a little off, and then back.
   */
  sendAgain() {
    if (this.#mayWrite && this.#recorded && hasAnswers(this.#recorded)) {
      this.#set("cmi.core.score.raw", Math.abs(this.#grade - A_TRIFLE).toFixed(3));
      this.#set("cmi.core.lesson_status", "incomplete");
      this.#set("cmi.core.exit", "suspend");
      this.#lms.LMSCommit("");
    }
    this.#send();
  }

  finish() {
    this.#lms.LMSFinish("");
  }

  get #isFinished() {
    return this.#recorded?.word === null;
  }

  get #grade() {
    const grade = this.#recorded ? gradeOf(this.#activity, this.#recorded) : 0;
    return Math.max(grade, this.#earlierGrade);
  }

  #send() {
    if (!this.#mayWrite) return;
    if (navigator.onLine) for (const answer of this.#unsent.splice(0)) this.#addInteraction(answer);
    if (this.#recorded) {
      this.#saves += 1; // So that it differs from the last, which may have been lost.
      this.#set("cmi.suspend_data", JSON.stringify({ ...this.#recorded, saves: this.#saves }));
    }
    if (this.#recorded && hasAnswers(this.#recorded)) {
      this.#set("cmi.core.score.min", "0");
      this.#set("cmi.core.score.max", String(this.#activity.maxGrade));
      this.#set("cmi.core.score.raw", String(this.#grade));
    }
    const isComplete = this.#isFinished || this.#wasFinished;
    this.#set("cmi.core.lesson_status", isComplete ? "completed" : "incomplete");
    this.#set("cmi.core.exit", this.#isFinished ? "" : "suspend");
    this.#onSent(String(this.#lms.LMSCommit("")) === "true");
  }

  /** @param {Answer} answer */
  #addInteraction({ task, word, typed, isRight }) {
    const expected = this.#activity.entries[word].word;
    const interaction = `cmi.interactions.${Number(this.#get("cmi.interactions._count"))}`;
    this.#set(`${interaction}.id`, `${task}-${word + 1}-${lettersOf(expected)}`);
    this.#set(`${interaction}.type`, "fill-in");
    this.#set(`${interaction}.correct_responses.0.pattern`, expected);
    this.#set(`${interaction}.student_response`, typed.slice(0, LONGEST_RESPONSE));
    this.#set(`${interaction}.result`, isRight ? "correct" : "wrong");
  }

  /** @param {string} name */
  #get(name) {
    return String(this.#lms.LMSGetValue(name) ?? "");
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    this.#lms.LMSSetValue(name, value);
  }
}

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
