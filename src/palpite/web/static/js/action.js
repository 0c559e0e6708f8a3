// What a button or a form does, done once however often it is tapped. Every control that does
// something goes through `onTap` or `onSubmit`; only keys, which are meant to repeat, do not.

import { bringToFront, counted, element, find, text } from "./dom.js";
import { DOUBLE_TAP_MS, screenChanged } from "./double-tap-guard.js";
import { Refusal } from "./refusal.js";

const NOTICE_MS = 6000;

/** @typedef {(message: string) => void} Report Shows why an action failed. */

/** @type {{action: Action, name: unknown, at: number} | null} The last press, or its work's end. */
let latest = null;
let noticeTimer = 0;
/** @type {(() => void) | null} While an action is leaving the page, what it did to leave. */
let leaving = null;

/**
 * Run `work` when a control that matches `selector` is tapped, one that is added later included.
 * @param {HTMLElement} root
 * @param {string} selector
 * @param {(control: HTMLElement) => unknown} work
 * @param {Report} [report]
 */
export function onTap(root, selector, work, report = showNotice) {
  /** @type {Map<unknown, Action>} */
  const actions = new Map();
  root.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest(selector);
    if (!(control instanceof HTMLElement)) return;
    const action = actions.get(nameOf(control)) ?? new Action(report);
    actions.set(nameOf(control), action);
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
    forgetPress();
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
 * `fields` take no typing until `work` is done, since it would be left out of what is saved.
 * @template T
 * @param {HTMLElement} fields
 * @param {Promise<T>} work
 */
export async function lockDuring(fields, work) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  fields.inert = true;
  try {
    return await work;
  } finally {
    fields.inert = false;
    focused?.focus({ preventScroll: true });
  }
}

/**
 * Ask before something is lost, with a dialog made by the templates' `question` macro.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<boolean>} Whether the user said yes.
 */
export async function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  screenChanged();
  // `close` can come later than a second tap.
  dialog.addEventListener("submit", () => setTimeout(screenChanged), { once: true });
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  forgetPress();
  return dialog.returnValue === "yes";
}

/**
 * Ask before something is done to all of a player's things, naming and counting them.
 * @param {HTMLDialogElement} dialog Made by the templates' `counts_question` macro.
 * @param {Counts} counts
 * @returns {Promise<boolean>} Whether the user said yes.
 */
export function askAbout(dialog, counts) {
  const present = Object.entries(counts).filter(([, count]) => count > 0);
  const lines = present.map(([name, count]) => counted(`count-${name}`, count));
  if (lines.length === 0) lines.push(text("nothing"));
  find(".counts", dialog).replaceChildren(...lines.map((line) => element("li", {}, line)));
  return ask(dialog);
}

/**
 * End an action by leaving the page. The old page may stay, on a slow network or if the user stops
 * the load. So the action stays busy, and a later tap only leaves again. Typing frees it, as does
 * Back, which brings this page out of the browser's cache.
 * @param {() => void} navigate
 */
export async function leave(navigate) {
  leaving = navigate;
  navigate();
  await new Promise((stayed) => {
    addEventListener("pageshow", stayed, { once: true });
    addEventListener("input", stayed, { once: true });
  });
  leaving = null;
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

/**
 * @returns {(work: () => Promise<unknown>) => Promise<unknown>} Runs each piece of work once the
 *   one before it has ended, well or badly.
 */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = Promise.allSettled([done]);
    return done;
  };
}

class Action {
  #busy = false;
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
    // The double-tap guard stops a finger, and this an Enter that is pressed twice or held down.
    const name = nameOf(control);
    const previous = latest?.action === this && latest.name === name ? latest : null;
    const press = { action: this, name, at: performance.now() };
    latest = press;
    if (previous && press.at - previous.at < DOUBLE_TAP_MS) return;
    if (this.#busy) return leaving?.();
    this.#busy = true;
    control.setAttribute("aria-busy", "true");
    try {
      await work();
      if (latest?.action === this) latest.at = performance.now();
    } catch (error) {
      explain(error, this.#report);
    } finally {
      this.#busy = false;
      control.removeAttribute("aria-busy");
      screenChanged();
    }
  }
}

/** @param {HTMLElement} control It is known by its id if it has one, since it may be drawn anew. */
function nameOf(control) {
  return control.id || control;
}

/** Something else was done meanwhile, so the next press is no repeat. */
function forgetPress() {
  latest = null;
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
  bringToFront(notice);
  notice.hidden = false;
  notice.textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => {
    notice.hidden = true;
  }, NOTICE_MS);
}
