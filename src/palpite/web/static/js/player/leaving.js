// Taking a teacher's things off this browser, with nothing erased.

import { dropRoomCookies } from "../homes/server/profile.js";
import { ask, leave, onTap } from "../lib/action.js";
import { request } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { noteLeaving, reloadOnceSomebodyLeaves } from "../lists/drafts.js";

/** @param {HTMLElement} root */
export function mount(root) {
  reloadOnceSomebodyLeaves();
  onTap(root, "[data-leaves]", async (button) => {
    const guest = button.dataset.leaves === "guest";
    if (!guest && !(await ask(find("#confirm-leave", root)))) return;
    await dropRoomCookies();
    await request("POST", "/me/leave", { guest });
    noteLeaving();
    await leave(() => location.replace("/"));
  });
}
