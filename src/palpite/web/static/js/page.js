// How each `.page.js` starts, with what every page has: the language switch, settings and dialogs.

import { page } from "#backend/page.js";
import { mount as mountBackend } from "#backend/setup.js";
import { explain, onTap } from "./action.js";
import { find, findAll, openDialog } from "./dom.js";
import { mount as mountDoubleTapGuard } from "./double-tap-guard.js";

/** @param {((root: HTMLElement) => void)[]} mounts The page's own parts, in order. */
export function startPage(...mounts) {
  // A page of the site that is leaving for its other language must not start a game.
  if (document.documentElement.dataset.leaving) return;
  mountBackend();
  mountHeader(document.body);
  for (const mount of mounts) mount(document.body);
}

/** @param {HTMLElement} root */
function mountHeader(root) {
  // The styles catch most browsers that are too old. This catches the rest.
  if (!window.HTMLDialogElement) find("#too-old", root).hidden = false;
  findAll("#language", root).forEach(mountLanguageSwitch); // An activity's file has none.
  for (const field of /** @type {HTMLInputElement[]} */ (findAll("#settings input", root))) {
    field.checked = document.documentElement.dataset[field.name] === field.value;
  }
  find("#settings", root).addEventListener("change", ({ target }) => {
    keepSetting(/** @type {HTMLInputElement} */ (target));
  });
  mountDialogs(root);
  mountDoubleTapGuard(root);
}

/** @param {HTMLElement} link */
function mountLanguageSwitch(link) {
  const language = String(link.dataset.language);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const address = new URL(location.href); // Stay on the same month, screen and game.
    address.searchParams.set("lang", language);
    location.replace(address); // Back would only come to this page again.
  });
  // The server has kept the choice, and a copied link should not impose it on a friend.
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.delete("lang");
    history.replaceState(null, "", address.href);
  }
}

/** @param {HTMLInputElement} field */
function keepSetting({ name, value }) {
  document.documentElement.dataset[name] = value;
  page.keepSetting(name, value).catch(explain);
}

/** @param {HTMLElement} root */
function mountDialogs(root) {
  onTap(root, "[data-opens]", (button) => openDialog(`#${button.dataset.opens}`, root));
  onTap(root, "[data-closes]", (button) => button.closest("dialog")?.close());
  /** @param {Event} closing */
  function clearProblems({ target }) {
    for (const problem of findAll(".problem", /** @type {Element} */ (target)))
      problem.textContent = "";
  }
  root.addEventListener("close", clearProblems, { capture: true }); // It does not bubble.
}

/** A student's page must not come back from the browser's cache: the device may have passed on. */
export function reloadAfterBack() {
  addEventListener("pageshow", reloadIfCached);
}

/** @param {PageTransitionEvent} event */
function reloadIfCached({ persisted }) {
  if (!persisted) return;
  document.body.replaceChildren();
  location.reload();
}
