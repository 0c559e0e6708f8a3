// What a button or a form does, done once however often it is tapped. Every control that does
// something goes through `onTap` or `onSubmit`; only keys, which are meant to repeat, do not.

import { find, text } from "./dom.js";
import { Refusal } from "./refusal.js";

const DOUBLE_TAP_MS = 500;
const NOTICE_MS = 6000;

/** @typedef {(message: string) => void} Report Shows why an action failed. */

let holdTimer = 0;
let noticeTimer = 0;

/**
 * Take no taps for a moment: one that comes now was aimed at what was there before.
 * Each action ends with this. Call it too when the screen changes by itself.
 */
export function screenChanged() {
  document.body.classList.add("just-changed");
  clearTimeout(holdTimer);
  holdTimer = setTimeout(() => document.body.classList.remove("just-changed"), DOUBLE_TAP_MS);
}

/**
 * Run `work` when a control that matches `selector` is tapped, one that is added later included.
 * @param {HTMLElement} root
 * @param {string} selector
 * @param {(control: HTMLElement) => unknown} work
 * @param {Report} [report]
 */
export function onTap(root, selector, work, report = showNotice) {
  const action = new Action(report);
  root.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest(selector);
    if (!(control instanceof HTMLElement)) return;
    event.preventDefault();
    action.run(control, () => work(control));
  });
}

/**
 * Run `work` when the form is submitted.
 * @param {HTMLFormElement} form
 * @param {(fields: FormData, choice: string) => unknown} work `choice` is the button's `value`.
 * @param {Report} [report] By default, in the form's `.problem` line. An empty message clears it.
 */
export function onSubmit(form, work, report = (message) => showProblem(form, message)) {
  const action = new Action(report);
  form.addEventListener("input", () => {
    report("");
    action.allowAgain();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter ?? form;
    action.run(button, () => {
      report("");
      return work(new FormData(form), button.getAttribute("value") ?? "");
    });
  });
}

/**
 * Ask before something is lost, with a dialog made by the templates' `question` macro.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<boolean>} Whether the user said yes.
 */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  screenChanged();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * End an action by leaving the page. On a slow network the old page stays for a while, so the
 * action stays busy, until Back brings this page out of the browser's cache.
 * @param {() => void} navigate
 * @returns {Promise<unknown>}
 */
export function leave(navigate) {
  navigate();
  return new Promise((back) => addEventListener("pageshow", back, { once: true }));
}

/**
 * Tell the user why something failed. A bug is thrown again, so that it stays loud.
 * @param {unknown} error
 * @param {Report} [report]
 */
export function explain(error, report = showNotice) {
  if (error instanceof Refusal) return report(error.message);
  report(text("pageError"));
  throw error;
}

class Action {
  #busy = false;
  #doneAt = -Infinity;
  #report;

  /** @param {Report} report */
  constructor(report) {
    this.#report = report;
  }

  /**
   * @param {HTMLElement} control
   * @param {() => unknown} work
   */
  async run(control, work) {
    // `screenChanged` stops a finger, and this a second Enter.
    const justDone = performance.now() - this.#doneAt < DOUBLE_TAP_MS;
    if (this.#busy || justDone) return;
    this.#busy = true;
    control.setAttribute("aria-busy", "true");
    try {
      await work();
      this.#doneAt = performance.now();
    } catch (error) {
      explain(error, this.#report);
    } finally {
      this.#busy = false;
      control.removeAttribute("aria-busy");
      screenChanged();
    }
  }

  /** What was typed since makes the next submission a new one. */
  allowAgain() {
    this.#doneAt = -Infinity;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} message
 */
function showProblem(form, message) {
  find(".problem", form).textContent = message;
}

/** @type {Report} */
function showNotice(message) {
  const notice = find("#page-problem");
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.hidden = false;
  notice.textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.hidden = true;
  }, NOTICE_MS);
}
