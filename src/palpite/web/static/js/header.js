// What every page has: the language switch, the settings and the buttons of dialogs.

import { page } from "#backend/page.js";
import { explain, onTap } from "./action.js";
import { find, findAll, openDialog } from "./dom.js";
import { mount as mountShield } from "./double-tap-guard.js";

/** @param {HTMLElement} root */
export function mount(root) {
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
  mountShield(root);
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
