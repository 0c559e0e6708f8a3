// The page of a challenge's maker: its link, and the results as they come.

import { mount as mountCopy } from "../lib/copy.js";
import { find } from "../lib/dom.js";
import { mount as mountLan } from "../lib/lan.js";
import { keepLive } from "../lib/live.js";
import { startPage } from "../lib/page.js";

/** @param {HTMLElement} root */
function mount(root) {
  mountCopy(root);
  mountLan(root);
  keepLive(find("#live", root));
}

startPage(mount);
