// Runs before a page of the site is drawn, to do what a server does from its cookies.

import { recall, remember, SETTINGS_KEY } from "../../lib/storage.js";

const LANGUAGE_KEY = "palpite:language";

export function mount() {
  Object.assign(document.documentElement.dataset, recall(SETTINGS_KEY, {}));
  /** @type {import("./site.js").Site} */
  const { root, page, language, prefixes } = JSON.parse(
    String(document.getElementById("site")?.textContent),
  );

  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  if (asked in prefixes) remember(LANGUAGE_KEY, asked);
  // A link that names no language follows the browser's, unless it is the site's own link.
  const isArriving = prefixes[language] === "" && !document.referrer.startsWith(location.origin);
  const liked = isArriving ? navigator.languages.map((tag) => tag.slice(0, 2)) : [];
  const wanted = [asked, recall(LANGUAGE_KEY, ""), ...liked].find((code) => code in prefixes);
  if (wanted && wanted !== language) {
    document.documentElement.dataset.leaving = "yes";
    location.replace(root + prefixes[wanted] + page + location.search + location.hash);
  }
}
