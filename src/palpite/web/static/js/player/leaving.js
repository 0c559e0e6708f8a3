// Taking a teacher's things off this browser, with nothing erased.

import { ask, leave, onTap } from "../lib/action.js";
import { request } from "../lib/api.js";
import { find } from "../lib/dom.js";

/** @param {HTMLElement} root */
export function mount(root) {
  onTap(root, "[data-leaves]", async (button) => {
    const guest = button.dataset.leaves === "guest";
    if (!guest && !(await ask(find("#confirm-leave", root)))) return;
    // A room that was made on this browser also left a cookie of its own here.
    /** @type {{code: string}[]} */
    const rooms = await request("GET", "/rooms");
    for (const { code } of rooms) await request("DELETE", `/me/room-cookies/${code}`);
    await request("POST", "/me/leave", { guest });
    await leave(() => location.replace("/"));
  });
}
