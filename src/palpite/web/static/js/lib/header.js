// What every page has: the language switch, the settings and the buttons of dialogs.

import { onTap, screenChanged } from "./action.js";
import { find, openDialog } from "./dom.js";

const COOKIE_SECONDS = 400 * 24 * 3600;

/** @param {HTMLElement} root */
export function mount(root) {
  mountLanguageSwitch(find("#language", root));
  find("#settings", root).addEventListener("change", ({ target }) => {
    keepSetting(/** @type {HTMLInputElement} */ (target));
  });
  mountDialogs(root);

  screenChanged(); // The tap that brought this page may have a second half.
  // A tap that the page is not taking must not take the focus from a field either.
  addEventListener("mousedown", (event) => {
    if (root.matches(".just-changed")) event.preventDefault();
  });
}

/** @param {HTMLAnchorElement} link */
function mountLanguageSwitch(link) {
  link.addEventListener("click", () => {
    link.hash = location.hash; // Stay on the same screen and game.
  });
  // The server has kept the choice, and a copied link should not impose it on a friend.
  if (new URLSearchParams(location.search).has("lang")) {
    history.replaceState(null, "", location.pathname + location.hash);
  }
}

/** @param {HTMLInputElement} field */
function keepSetting({ name, value }) {
  document.documentElement.dataset[name] = value;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs https.
  document.cookie = `palpite_${name}=${value}; max-age=${COOKIE_SECONDS}; path=/; samesite=lax`;
}

/** @param {HTMLElement} root */
function mountDialogs(root) {
  onTap(root, "[data-opens]", (button) => openDialog(`#${button.dataset.opens}`, root));
  onTap(root, "[data-closes]", (button) => button.closest("dialog")?.close());
}
