// Where a student types a room's code.

import { leave, onSubmit } from "#web/js/action.js";
import { find } from "#web/js/dom.js";
import { startPage } from "#web/js/page.js";

/** @param {HTMLElement} root */
function mount(root) {
  onSubmit(find("#enter", root), (fields) => {
    const code = String(fields.get("code")).trim().toUpperCase();
    return leave(() => location.assign(`/sala/${encodeURIComponent(code)}`));
  });
}

startPage(mount);
