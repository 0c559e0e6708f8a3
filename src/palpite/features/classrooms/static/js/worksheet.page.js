// The sheet to print.

import { onTap } from "#web/js/action.js";
import { find } from "#web/js/dom.js";
import { reloadOnceSomebodyLeaves } from "#web/js/drafts.js";
import { startPage } from "#web/js/page.js";

/** @param {HTMLElement} root */
function mount(root) {
  reloadOnceSomebodyLeaves();
  onTap(root, "#print", () => print());
  const choice = /** @type {HTMLInputElement} */ (find("#with-bank", root));
  const showBank = () => find("#bank", root).toggleAttribute("hidden", !choice.checked);
  choice.addEventListener("change", showBank);
  showBank();
}

startPage(mount);
