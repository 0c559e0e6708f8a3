// Taking a teacher's things off this browser, with nothing erased.

import { noteLeaving, reloadOnceSomebodyLeaves } from "#lists/js/drafts.js";
import { dropRoomCookies } from "../../../server/static/js/backend/profile.js";
import { ask, leave, onTap } from "./action.js";
import { request } from "./api.js";
import { find } from "./dom.js";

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
