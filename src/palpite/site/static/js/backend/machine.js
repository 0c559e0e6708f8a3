// A Cesar machine in a Web Worker, behind the messages that the server's WebSocket carries.

import { text } from "#web/js/dom.js";
import { site } from "./site.js";
import { startPython } from "./starting-python.js";

/** @type {MachineBackend} */
export const machine = { open: (name) => new WorkerLink(name) };

class WorkerLink extends EventTarget {
  /** @type {0 | 1 | 2 | 3} */
  readyState = WebSocket.CONNECTING;
  #worker;

  /** @param {string} name */
  constructor(name) {
    super();
    const settings = [name, site().language];
    this.#worker = startPython(
      { module: "palpite.cesar.in_browser", name: "BrowserMachine", settings },
      {
        started: () => this.#start(),
        news: (news) => this.#deliver(news),
        failed: () => this.#fail(),
      },
    );
  }

  /** @param {unknown} request */
  send(request) {
    this.#worker.postMessage({ request });
  }

  #start() {
    this.readyState = WebSocket.OPEN;
    this.dispatchEvent(new Event("open"));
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
    this.#deliver(JSON.stringify({ type: "error", code: "no_python", message: text("noPython") }));
  }
}
