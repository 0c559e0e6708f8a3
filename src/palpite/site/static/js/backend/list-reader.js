// Asking lists_in_browser.py, which runs in a Web Worker. A question waits until it has loaded.

import { text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { site, urlOf } from "./site.js";
import { startPython } from "./starting-python.js";

/** @type {Promise<Worker> | null} */
let reader = null;
/** @type {{resolve(json: string): void, reject(error: Error): void}[]} Answers come in order. */
const waiting = [];

/** Python starts with the page, so that it loads while the teacher looks for a file. */
export function mount() {
  started().catch(() => {}); // Whatever needs it tries again, and says so if that fails.
}

/**
 * @param {string} method Of BrowserLists.
 * @param {unknown[]} values
 * @param {ArrayBuffer} [file] It goes before the values.
 * @returns {Promise<any>}
 */
export async function askPython(method, values, file) {
  const worker = await started();
  const json = await new Promise((resolve, reject) => {
    waiting.push({ resolve, reject });
    worker.postMessage({ method, json: JSON.stringify(values), file });
  });
  const { answer, error } = JSON.parse(json);
  if (error) throw new Refusal(error.message, error.code);
  return answer;
}

function started() {
  reader ??= new Promise((resolve, reject) => {
    const settings = [site().language, urlOf("").href];
    const worker = startPython(
      { module: "palpite.site.lists_in_browser", name: "BrowserLists", settings },
      {
        started: () => resolve(worker),
        news: (json) => waiting.shift()?.resolve(json),
        failed() {
          reader = null; // So that the next question tries again.
          reject(new Refusal(text("noPython"), "no_python"));
          for (const each of waiting.splice(0)) each.reject(new Error("The list reader stopped"));
        },
      },
    );
  });
  return reader;
}
