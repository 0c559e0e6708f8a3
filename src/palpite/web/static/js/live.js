// Keeps part of a page current by asking for the page again, which works through any proxy and
// whichever of a server's processes answers.

import { find } from "./dom.js";

/** @param {number} everyMs */
export async function keepLive(everyMs) {
  for (let shown = ""; ; await new Promise((resume) => setTimeout(resume, everyMs))) {
    if (document.hidden) continue;
    const page = await fetch(location.href).then(
      (response) => response.text(),
      () => shown,
    );
    const fresh = new DOMParser().parseFromString(page, "text/html").querySelector("#live");
    if (fresh && page !== shown) find("#live").replaceChildren(...fresh.childNodes);
    shown = page;
  }
}
