// Starting Python in a Web Worker, with its progress on the page. See python.js for its other end.

import { find } from "#web/js/dom.js";
import { site, urlOf } from "./site.js";

const AFTER_THE_LIBRARIES_MS = 1000; // A file that was chosen meanwhile needs the network first.

/**
 * @typedef {object} Program A class of Python's, of which the worker makes one object.
 * @property {string} module
 * @property {string} name
 * @property {string[]} settings What its constructor takes.
 */

/**
 * @param {Program} program
 * @param {{started(): void, news(json: string): void, failed(): void}} listener
 *   Once it has failed, the worker is gone.
 */
export function startPython(program, listener) {
  const { folders, pythonBytes } = site();
  /** @type {HTMLProgressElement} */
  const progress = find("#loading progress");
  progress.max = pythonBytes;
  progress.value = 0;
  find("#loading").hidden = false;

  const worker = new Worker(urlOf(`${folders.python}/python.js`), { type: "module" });

  function start() {
    find("#loading").hidden = true;
    listener.started();
    setTimeout(storeTheTools, AFTER_THE_LIBRARIES_MS);
    navigator.serviceWorker?.addEventListener("controllerchange", storeTheTools);
  }

  function fail() {
    find("#loading").hidden = true;
    worker.terminate();
    listener.failed();
  }

  worker.postMessage({ ...program, indexURL: urlOf(`${folders.pyodide}/`).href });
  worker.addEventListener("error", fail);
  worker.addEventListener("message", ({ data }) => {
    if (data.loaded) progress.value = data.loaded;
    else if (data.started) start();
    else if (data.news) listener.news(data.news);
    else fail();
  });
  return worker;
}

function storeTheTools() {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("store the tools"));
}
