// A browser may clear a site's storage, as Safari does after a week without a visit.

import { find, findAll } from "#web/js/dom.js";
import { recall, remember } from "#web/js/storage.js";
import { prefixOf, storedIds } from "./keys.js";
import { listIds } from "./saved-lists.js";

export function mount() {
  addEventListener("library-exported", () => noteCopy(true));
  showRisk();
}

/** Call it when a list has been stored. */
export function keepSafe() {
  navigator.storage?.persist?.().then(showRisk);
  noteCopy(false);
}

/** @param {boolean} isCurrent Whether a downloaded file has all the lists. */
export function noteCopy(isCurrent) {
  remember(key(), isCurrent);
  showRisk();
}

async function showRisk() {
  const isSafe = (await navigator.storage?.persisted?.()) || !hasLists() || recall(key(), false);
  for (const offer of findAll("#at-risk")) offer.hidden = isSafe;
}

function key() {
  return `${prefixOf("note")}has a copy`;
}

function hasLists() {
  return listIds().length > 0;
}

/** @param {HTMLElement} root On an iPhone, an installed app does not get what Safari had stored. */
export function offerImportIfEmpty(root) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const isEmpty = !hasLists() && storedIds(prefixOf("game")).length === 0;
  find("#starts-empty", root).hidden = !(isInstalled && isEmpty);
}
