// The statistics page: its countdown, linking a device and erasing the player.

import { ask, leave, onTap } from "../lib/action.js";
import { make, request } from "../lib/api.js";
import { countDown } from "../lib/countdown.js";
import { find, openDialog } from "../lib/dom.js";
import { mount as mountLan } from "../lib/lan.js";

/** @param {HTMLElement} root */
export function mount(root) {
  mountLan(root);
  const clock = find("#countdown", root);
  const deadline = Date.now() + Number(clock.dataset.seconds) * 1000;
  countDown(clock, () => deadline);

  onTap(root, "#offer-link", async () => {
    const { code, qr_svg } = await make("/me/link-code");
    find("#link-qr", root).innerHTML = qr_svg; // The server's drawing, with no user's text in it.
    find("#link-code", root).textContent = `${code.slice(0, 4)} ${code.slice(4)}`;
    openDialog("#link", root);
  });

  onTap(root, "#erase", async () => {
    if (!(await ask(find("#confirm-erase", root)))) return;
    await request("DELETE", "/me");
    await leave(() => location.reload());
  });
}
