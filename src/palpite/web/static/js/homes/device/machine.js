// A Cesar machine in a Web Worker, behind the messages that the server's WebSocket carries.

import { find, text } from "../../lib/dom.js";
import { site, urlOf } from "./site.js";

/** @type {MachineHome} */
export const machine = { open: (name) => new WorkerLink(name) };

class WorkerLink extends EventTarget {
  /** @type {0 | 1 | 2 | 3} */
  readyState = WebSocket.CONNECTING;
  #worker;

  /** @param {string} name */
  constructor(name) {
    super();
    const { folders, language, pythonBytes } = site();
    /** @type {HTMLProgressElement} */
    const progress = find("#loading progress");
    progress.max = pythonBytes;
    progress.value = 0;
    find("#loading").hidden = false;

    this.#worker = new Worker(urlOf(`${folders.python}/python.js`), { type: "module" });
    this.#worker.postMessage({ name, language });
    this.#worker.addEventListener("error", () => this.#fail());
    this.#worker.addEventListener("message", ({ data }) => {
      if (data.loaded) progress.value = data.loaded;
      else if (data.started) this.#start(data.started);
      else if (data.news) this.#deliver(data.news);
      else this.#fail();
    });
  }

  /** @param {unknown} request */
  send(request) {
    this.#worker.postMessage({ request });
  }

  /** @param {string[]} files All that the worker loaded. */
  #start(files) {
    find("#loading").hidden = true;
    this.readyState = WebSocket.OPEN;
    this.dispatchEvent(new Event("open"));
    // On a first visit the service worker was not there to see them pass.
    const { folders, prefixes, language, page } = site();
    navigator.serviceWorker?.ready.then(({ active }) => {
      const paths = files.map((name) => `${folders.python}/${name}`);
      active?.postMessage({ pages: [prefixes[language] + page], files: paths });
    });
  }

  /** @param {string} news As on the server, an error is a machine's last. */
  #deliver(news) {
    this.dispatchEvent(new MessageEvent("message", { data: news }));
    if (JSON.parse(news).type !== "error") return;
    this.#worker.terminate();
    this.readyState = WebSocket.CLOSED;
    this.dispatchEvent(new Event("close"));
  }

  #fail() {
    find("#loading").hidden = true;
    this.#deliver(JSON.stringify({ type: "error", code: "no_python", message: text("noPython") }));
  }
}
