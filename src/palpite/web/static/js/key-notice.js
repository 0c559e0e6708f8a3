// Offers a key to a teacher who has saved something, and reminds a guest to leave.

import { explain } from "./action.js";
import { request } from "./api.js";
import { find } from "./dom.js";
import { screenChanged } from "./double-tap-guard.js";

/** @param {HTMLElement} root */
export function mount(root) {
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
