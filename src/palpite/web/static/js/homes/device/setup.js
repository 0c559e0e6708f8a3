// The first script of each page of the site: its messages, and playing offline.

import { dataIn } from "../../lib/dom.js";
import { useCatalogue } from "../../rules/messages.js";
import { urlOf } from "./site.js";

const AFTER_THE_PAGE_MS = 1000; // The first visit's downloads must not slow the first grid.

/** @param {HTMLElement} root */
export function mount(root) {
  useCatalogue(dataIn("#catalogue", root.ownerDocument));
  const workers = navigator.serviceWorker; // Plain http has none, and the site works online.
  if (!workers) return;
  setTimeout(() => workers.register(urlOf("offline.js")).catch(() => {}), AFTER_THE_PAGE_MS);
  takeUpdate(workers).catch(() => {});
}

/**
 * A newer site waits until a page has just opened, with no other beside it. So no game is cut into.
 * @param {ServiceWorkerContainer} workers
 */
async function takeUpdate(workers) {
  const newer = (await workers.getRegistration())?.waiting;
  if (!newer || !workers.controller) return;
  workers.addEventListener("controllerchange", () => location.reload());
  newer.postMessage({ takeOver: true });
}
