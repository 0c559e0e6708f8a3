// Runs before a page of the site is drawn, to do what a server does from its cookies.

import { localDay } from "#web/js/dates.js";
import { recall, remember, restoreSettings } from "#web/js/storage.js";
import { placeOf } from "./calendar.js";

const LANGUAGE_KEY = "palpite:language";

function mount() {
  restoreSettings();
  /** @type {import("./site.js").Site} */
  const site = JSON.parse(String(document.getElementById("site")?.textContent));
  const { root, page, language, prefixes } = site;

  const isLanguage = (/** @type {string} */ code) => Object.hasOwn(prefixes, code);
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  if (isLanguage(asked)) remember(LANGUAGE_KEY, asked);
  // A link that names no language follows the browser's, unless it is the site's own link.
  const isArriving = prefixes[language] === "" && !document.referrer.startsWith(location.origin);
  const liked = isArriving ? navigator.languages.map((tag) => tag.slice(0, 2)) : [];
  const wanted = [asked, recall(LANGUAGE_KEY, ""), ...liked].find(isLanguage);
  if (wanted && wanted !== language) {
    document.documentElement.dataset.leaving = "yes";
    location.replace(root + prefixes[wanted] + page + location.search + location.hash);
  } else if (location.hash.endsWith("/today")) {
    // Today's words can come while the rest of the page does.
    const kind = page.replace("/", "");
    const { file } = placeOf(site.seasons, site.listLanguage ?? language, kind, localDay());
    const href = `${root}${site.folders.days}/${file}`;
    const preload = { rel: "preload", as: "fetch", crossOrigin: "", href };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
}

mount();
