// The page of a challenge's maker: its link, and the results as they come.

import { mount as mountCopy } from "#web/js/copy.js";
import { find } from "#web/js/dom.js";
import { mount as mountLan } from "#web/js/lan.js";
import { keepLive } from "#web/js/live.js";
import { startPage } from "#web/js/page.js";

/** @param {HTMLElement} root */
function mount(root) {
  mountCopy(root);
  mountLan(root);
  keepLive(find("#live", root));
}

startPage(mount);
