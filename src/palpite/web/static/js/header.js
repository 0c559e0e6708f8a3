// What every page has: the language switch, the settings and the buttons of dialogs.

import { find, findAll } from "./dom.js";

const COOKIE_SECONDS = 400 * 24 * 3600;

/** @type {HTMLAnchorElement} */
const languageLink = find("#language");
languageLink.addEventListener("click", () => {
  languageLink.hash = location.hash; // Stay on the same screen and game.
});

// The server has kept the choice, and a copied link should not impose it on a friend.
if (new URLSearchParams(location.search).has("lang")) {
  history.replaceState(null, "", location.pathname + location.hash);
}

find("#settings").addEventListener("change", (event) => {
  const { name, value } = /** @type {HTMLInputElement} */ (event.target);
  document.documentElement.dataset[name] = value;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https.
  document.cookie = `palpite_${name}=${value}; max-age=${COOKIE_SECONDS}; path=/; samesite=lax`;
});

for (const button of findAll("[data-opens]")) {
  /** @type {HTMLDialogElement} */
  const dialog = find(`#${button.dataset.opens}`);
  button.addEventListener("click", () => dialog.showModal());
}

for (const button of findAll("[data-closes]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}
