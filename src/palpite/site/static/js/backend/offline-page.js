// A page that daily play does not need is kept for offline use only once it has been opened.

import { site } from "./site.js";

export function mount() {
  keepForOffline([]);
}

/**
 * @param {string[]} files On a first visit the service worker was not there to see them pass.
 * @param {string} [page] By default, this one.
 */
export function keepForOffline(files, page = site().page) {
  const { prefixes, language } = site();
  navigator.serviceWorker?.ready.then(({ active }) => {
    active?.postMessage({ pages: [prefixes[language] + page], files });
  });
}
