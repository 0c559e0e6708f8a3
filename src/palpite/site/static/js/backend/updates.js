// Starting the service worker, and moving a page to a newer site.

import { find } from "#web/js/dom.js";
import { urlOf } from "./site.js";

const AFTER_THE_PAGE_MS = 1000; // The first visit's downloads must not slow the first grid.

export function mount() {
  const workers = navigator.serviceWorker;
  if (!workers) return; // Plain http has none, and the site then works online.
  let hadWorker = workers.controller !== null;
  let isUntouched = true;
  for (const kind of ["pointerdown", "keydown", "drop"]) {
    addEventListener(kind, () => (isUntouched = false), { capture: true, once: true });
  }

  workers.addEventListener("controllerchange", () => {
    // Nothing can be lost by reloading a page that nobody has touched. Any other asks.
    if (hadWorker && isUntouched) location.reload();
    else if (hadWorker) find("#newer-site").hidden = false;
    hadWorker = true;
  });
  find("#newer-site button").addEventListener("click", () => location.reload());

  async function lookForNewer() {
    if (document.querySelector("#loading:not([hidden])")) return lookLater(); // Python comes first.
    // Either fails when there is no connection.
    const registration = await workers.register(urlOf("offline.js")).catch(() => null);
    if (hadWorker) await registration?.update().catch(() => {});
  }
  const lookLater = () => void setTimeout(lookForNewer, AFTER_THE_PAGE_MS);
  lookLater();
  // An installed app may stay open for days.
  document.addEventListener("visibilitychange", () => document.hidden || lookForNewer());
}
