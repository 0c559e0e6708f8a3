// Linking waits for a tap, so that opening somebody's link cannot hand them this player.

import { leave, onSubmit } from "#web/js/action.js";
import { make } from "#web/js/api.js";
import { find } from "#web/js/dom.js";
import { startPage } from "#web/js/page.js";

/** @param {HTMLElement} root */
function mount(root) {
  /** @type {HTMLInputElement} */
  const code = find("[name=code]", root);
  code.value = location.hash.slice(1);
  onSubmit(find("main form", root), async () => {
    const plainCode = code.value.replace(/\W/g, "").toUpperCase();
    await make("/me/link", { code: plainCode }, plainCode);
    await leave(() => location.replace("/stats#linked"));
  });
}

startPage(mount);
