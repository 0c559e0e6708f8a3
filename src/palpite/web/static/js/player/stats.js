// The statistics page: its countdown, linking a device and erasing the player.

import { ask, explain, leave, onTap } from "../lib/action.js";
import { make, request } from "../lib/api.js";
import { countDown } from "../lib/countdown.js";
import { find } from "../lib/dom.js";
import { mount as mountLan } from "../lib/lan.js";

const LINKED_HASH = "#linked";
const POLL_MS = 2000;

/** @param {HTMLElement} root */
export function mount(root) {
  mountLan(root);
  mountCountdown(root);
  mountLinking(root);
  onTap(root, "#erase", async () => {
    if (!(await ask(find("#confirm-erase", root)))) return;
    await request("DELETE", "/me");
    await leave(() => location.reload());
  });
}

/** @param {HTMLElement} root At midnight the streaks may change too, so the page loads again. */
function mountCountdown(root) {
  const clock = find("#countdown", root);
  const deadline = Date.now() + Number(clock.dataset.seconds) * 1000;
  countDown(clock, () => deadline);
  const watch = setInterval(async () => {
    if (Date.now() < deadline + POLL_MS || root.querySelector("dialog[open]")) return;
    clearInterval(watch);
    await request("GET", "/me/today").catch(explain); // Waits until the server can be reached.
    location.reload();
  }, 1000);
}

/** @param {HTMLElement} root */
function mountLinking(root) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#link", root);
  let deviceCount = 0;

  if (location.hash === LINKED_HASH) {
    find("#linked", root).hidden = false;
    history.replaceState(null, "", location.pathname + location.search);
  }

  onTap(root, "#offer-link", async () => {
    deviceCount = (await request("GET", "/me/devices")).count;
    const { code, qr_svg } = await make("/me/link-code");
    find("#link-qr", root).innerHTML = qr_svg; // The server's drawing, with no user's text in it.
    find("#link-code", root).textContent = `${code.slice(0, 4)} ${code.slice(4)}`;
    dialog.showModal();
  });

  async function watchForTheOtherDevice() {
    const devices = dialog.open ? await request("GET", "/me/devices").catch(explain) : null;
    if (devices?.count > deviceCount) {
      history.replaceState(null, "", LINKED_HASH);
      location.reload();
    } else {
      setTimeout(watchForTheOtherDevice, POLL_MS);
    }
  }
  watchForTheOtherDevice();
}
