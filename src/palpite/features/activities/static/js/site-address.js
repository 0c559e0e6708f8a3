// A link plays on a published site. A server's page asks for its address once, and remembers it.

import { ask, onTap } from "#web/js/action.js";
import { find } from "#web/js/dom.js";
import { recall, remember } from "#web/js/storage.js";

const KEY = "palpite:site address";

/**
 * @param {HTMLElement} root
 * @returns {() => Promise<{site?: string} | null>} Gives what a request for a link needs, or null
 *   if the teacher gave up.
 */
export function mount(root) {
  /** @type {HTMLDialogElement | null} The site itself has none. */
  const dialog = root.querySelector("#site-address");
  if (!dialog) return async () => ({});
  const field = /** @type {HTMLInputElement} */ (find("input", dialog));
  let site = recall(KEY, field.defaultValue);

  async function change() {
    field.value = site;
    if (!(await ask(/** @type {HTMLDialogElement} */ (dialog)))) return false;
    site = tidied(field.value);
    remember(KEY, site);
    return true;
  }

  onTap(root, "#change-site", change);
  return async () => (site || (await change()) ? { site } : null);
}

/** @param {string} typed It may lack its scheme, or be that of any page that a teacher had open. */
export function tidied(typed) {
  const address = /^https?:/i.test(typed.trim()) ? typed.trim() : `https://${typed.trim()}`;
  const page = /(\/en)?(\/(list|activity|forca|hardword|stats))?\/?(index\.html)?$/;
  return `${address.replace(/[?#].*/, "").replace(page, "")}/`;
}
