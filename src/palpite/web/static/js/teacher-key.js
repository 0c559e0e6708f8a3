// On a teacher's pages: offering a key once they have saved something, and leaving this browser.

import { ask, explain, leave, onTap } from "./action.js";
import { request } from "./api.js";
import { find } from "./dom.js";
import { screenChanged } from "./double-tap-guard.js";
import { noteLeaving, reloadOnceSomebodyLeaves } from "./drafts.js";

/** @param {HTMLElement} root */
export function mountKeyNotice(root) {
  const offer = find("#key-offer", root);

  async function draw() {
    const { should_make_one, is_guest } = await request("GET", "/me/key");
    if (offer.hidden && should_make_one) screenChanged(); // It may land under a double tap.
    offer.hidden = !should_make_one;
    find("#guest-notice", root).hidden = !is_guest;
  }

  // Back may bring this page as it was before the key was made.
  addEventListener("pageshow", () => draw().catch(explain));
  addEventListener("list-added", () => {
    offer.classList.add("in-sight"); // A long list is saved far from the top of the page.
    draw().catch(explain);
  });
  for (const name of ["click", "input"]) {
    root.addEventListener(name, () => offer.classList.remove("in-sight"));
  }
}

/**
 * Take a teacher's things off this browser, with nothing erased.
 * @param {HTMLElement} root
 */
export function mountLeaving(root) {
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

/** A room that was made on this browser also left a cookie of its own here. */
export async function dropRoomCookies() {
  /** @type {{code: string}[]} */
  const rooms = await request("GET", "/rooms");
  for (const { code } of rooms) await request("DELETE", `/me/room-cookies/${code}`);
}
