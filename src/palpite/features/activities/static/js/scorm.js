// A student's progress and grade, kept in Moodle.
//
// Moodle keeps whatever was saved last, and shows what it has only to a page that is loading. So
// after an outage this page writes nothing more: it keeps its work in the tab, and reloads when
// Moodle is back. The new page goes on from the tab's work or from Moodle's, whichever is further.

import { lettersOf } from "#play/js/rules/letters.js";
import { writtenDuration } from "#web/js/dates.js";
import { keepInTab, recallFromTab } from "#web/js/storage.js";
import { secondsIn } from "./lms.js";
import { gradeOf, hasAnswers, includesAnswer, readProgress, stepsDone } from "./progress.js";

const LONGEST_RESPONSE = 255;
const RETRY_MS = 5000;

/** @typedef {{progress: Progress | null, answers: Answer[], seconds: number}} Unsent */

/** @implements {ProgressStore} */
export class ScormStore {
  /** @type {ProgressStore["place"]} */
  place = "moodle";
  studentName;
  #lms;
  #activity;
  #onBehind;
  #tabKey;
  /** @type {"writing" | "behind" | "stopped"} */
  #state = "writing";
  /** @type {Progress | null} */
  #progress;
  /** @type {Progress | null} The part of it that counts. */
  #recorded;
  /** @type {Answer[]} Those that Moodle is not known to have. */
  #doubtful = [];
  #hasReachedMoodle = false;
  #earlierGrade;
  #wasFinished;
  #openedAt = performance.now();
  #earlierSeconds;
  #secondsInMoodle;

  /**
   * @param {import("./lms.js").Lms} lms
   * @param {Activity} activity
   * @param {() => void} onBehind
   */
  constructor(lms, activity, onBehind) {
    this.#lms = lms;
    this.#activity = activity;
    this.#onBehind = onBehind;
    const [family, ...given] = lms.get("cmi.core.student_name").split(",");
    this.studentName = `${given.join(",")} ${family}`.trim();
    // The attempt keeps what it had earned on another device, or in a package since replaced.
    const earlierScale = Number(lms.get("cmi.core.score.max")) || activity.maxGrade;
    const earlierShare = (Number(lms.get("cmi.core.score.raw")) || 0) / earlierScale;
    this.#earlierGrade = Math.round(10 * activity.maxGrade * earlierShare) / 10;
    this.#wasFinished = ["completed", "passed"].includes(lms.get("cmi.core.lesson_status"));
    const stored = parsed(lms.get("cmi.suspend_data"));
    this.#recorded = readProgress(activity, stored);
    // Moodle adds up only the sessions that end well, so the time is also kept with the progress.
    this.#secondsInMoodle = secondsIn(lms.get("cmi.core.total_time"));
    this.#earlierSeconds = Math.max(this.#secondsInMoodle, stored?.seconds ?? 0);
    this.#tabKey = `palpite:unsent:${activity.id}:${lms.get("cmi.core.student_id")}`;

    // Moodle would take a grade from a preview or a review too, in place of the real one.
    const mode = lms.get("cmi.core.lesson_mode");
    if (mode === "browse" || mode === "review") this.place = "nowhere";
    else this.#send(this.#takeUpUnsent()); // With no status, Moodle takes leaving for finishing.
    // The attempt was finished elsewhere, and this tab's work is no part of the next one.
    if (mode === "review") keepInTab(this.#tabKey, null);
    this.#progress = this.#recorded;
  }

  /** Whether it is waiting to reload, with work that Moodle may lack. */
  get isBehind() {
    return this.#state === "behind";
  }

  /** Whether leaving now would leave Moodle without an answer that was given. */
  get hasUnsentAnswers() {
    return this.isBehind && this.#doubtful.length > 0;
  }

  load() {
    return this.#progress;
  }

  /** @type {ProgressStore["save"]} */
  save(progress, answer) {
    this.#progress = progress;
    // Playing again after the end is practice, which must not replace the grade.
    if (this.#isFinished) this.place = "nowhere";
    if (this.place === "nowhere" || this.#state === "stopped") return;
    this.#recorded = progress;
    this.#send(answer ? [answer] : []);
  }

  /** Another tab or device may be further on, and must not be written over. */
  stop() {
    this.#state = "stopped";
  }

  /** The student may go on elsewhere during an outage, even one that no save has run into. */
  async checkConnection() {
    if (this.place !== "moodle" || this.#isFinished) return;
    if (!(await this.#lms.isInReach())) this.#fallBehind(true);
  }

  /** Ending the session writes too, so a page that may be out of date leaves without it. */
  leave() {
    if (this.#state === "writing") this.#lms.finish();
  }

  get #isFinished() {
    return this.#recorded?.word === null;
  }

  get #grade() {
    return Math.max(this.#gradeOf(this.#recorded), this.#earlierGrade);
  }

  /** @param {Progress | null} progress */
  #gradeOf(progress) {
    return progress ? gradeOf(this.#activity, progress) : 0;
  }

  /** @param {Answer[]} answers Those given since the last save. */
  async #send(answers) {
    const progress = this.#recorded;
    const seconds = this.#earlierSeconds + Math.round((performance.now() - this.#openedAt) / 1000);
    this.#doubtful.push(...answers);
    keepInTab(this.#tabKey, { progress, answers: this.#doubtful, seconds });
    if (this.#state !== "writing") return;

    for (const answer of answers) this.#lms.set(this.#interaction(answer));
    this.#lms.set(this.#values(seconds));
    const isAccepted = this.#lms.commit();
    if (!(await this.#lms.isInReach())) return this.#fallBehind(true);
    // A host that refuses even a new page's first save would have it reloading for ever.
    if (!isAccepted) return this.#fallBehind(this.#hasReachedMoodle);
    this.#hasReachedMoodle = true;
    if (this.#state === "writing" && progress === this.#recorded) {
      this.#doubtful = [];
      keepInTab(this.#tabKey, null);
    }
  }

  /** @param {boolean} shouldReload Once Moodle is in reach. */
  async #fallBehind(shouldReload) {
    if (this.#state !== "writing") return;
    this.#state = "behind";
    this.#onBehind();
    if (!shouldReload) return;
    do await new Promise((waited) => setTimeout(waited, RETRY_MS));
    while (!(await this.#lms.isInReach()));
    this.stop(); // So that the reload is not taken for leaving.
    this.#lms.reload();
  }

  /**
   * Go on from what this tab could not send before it was reloaded, unless Moodle has got further.
   * @returns {Answer[]} Those that Moodle lacks.
   */
  #takeUpUnsent() {
    /** @type {Unsent | null} */
    const unsent = recallFromTab(this.#tabKey);
    const inMoodle = this.#recorded;
    if (!unsent || stepsDone(unsent.progress) <= stepsDone(inMoodle)) return [];
    // Words lost here must not replace those that were won elsewhere.
    if (this.#gradeOf(unsent.progress) < this.#gradeOf(inMoodle)) return [];
    this.#recorded = unsent.progress;
    this.#earlierSeconds = Math.max(this.#earlierSeconds, unsent.seconds);
    return unsent.answers.filter((answer) => !inMoodle || !includesAnswer(inMoodle, answer));
  }

  /** @param {number} seconds That the whole attempt has taken. */
  #values(seconds) {
    const isComplete = this.#isFinished || this.#wasFinished;
    /** @type {Record<string, string>} */
    const values = {
      "cmi.core.lesson_status": isComplete ? "completed" : "incomplete",
      "cmi.core.exit": this.#isFinished ? "" : "suspend",
      "cmi.core.session_time": writtenDuration(seconds - this.#secondsInMoodle),
    };
    if (!this.#recorded) return values;
    values["cmi.suspend_data"] = JSON.stringify({ ...this.#recorded, seconds });
    if (!hasAnswers(this.#recorded)) return values;
    values["cmi.core.score.min"] = "0";
    values["cmi.core.score.max"] = String(this.#activity.maxGrade);
    values["cmi.core.score.raw"] = String(this.#grade);
    return values;
  }

  /** @param {Answer} answer */
  #interaction({ task, word, typed, isRight }) {
    const next = `cmi.interactions.${Number(this.#lms.get("cmi.interactions._count"))}`;
    const expected = this.#activity.entries[word].word;
    return {
      [`${next}.id`]: `${task}-${word + 1}-${lettersOf(expected)}`,
      [`${next}.type`]: "fill-in",
      [`${next}.correct_responses.0.pattern`]: expected,
      [`${next}.student_response`]: typed.slice(0, LONGEST_RESPONSE),
      [`${next}.result`]: isRight ? "correct" : "wrong",
    };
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
