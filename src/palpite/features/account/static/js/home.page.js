// The home page.

import { mountHomeExtras } from "#backend/extras.js";
import { page } from "#backend/page.js";
import { mount as mountToday, showDue } from "#play/js/today.js";
import { explain } from "#web/js/action.js";
import { startPage } from "#web/js/page.js";

/** @param {HTMLElement} root */
function mount(root) {
  showDue(root, page.firstDue());
  mountToday(root, () => page.due().then((count) => showDue(root, count), explain));
}

startPage(mount, mountHomeExtras);
