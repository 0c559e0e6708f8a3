// The sheet to print.

import { onTap } from "../lib/action.js";
import { find } from "../lib/dom.js";
import { startPage } from "../lib/page.js";
import { reloadOnceSomebodyLeaves } from "../lists/drafts.js";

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
