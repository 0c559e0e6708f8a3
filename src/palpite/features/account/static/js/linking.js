// Offering a link code to another device, and saying when it was used.

import { explain, onTap } from "#web/js/action.js";
import { make, request } from "#web/js/api.js";
import { find } from "#web/js/dom.js";
import { mount as mountLan } from "#web/js/lan.js";

const LINKED_HASH = "#linked";
const POLL_MS = 2000;

/** @param {HTMLElement} root */
export function mount(root) {
  mountLan(root);
  /** @type {HTMLDialogElement} */
  const dialog = find("#link", root);
  let deviceCount = 0;

  if (location.hash === LINKED_HASH) {
    find("#confirmation", root).hidden = false;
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
