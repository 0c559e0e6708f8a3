// The statistics page: its countdown, linking a device and erasing the player.

import { request } from "../lib/api.js";
import { countDown } from "../lib/countdown.js";
import { find, onSubmit } from "../lib/dom.js";
import "../lib/lan.js";

const deadline = Date.now() + Number(find("#countdown").dataset.seconds) * 1000;
countDown(find("#countdown"), () => deadline);

find("#offer-link").addEventListener("click", async () => {
  const { code, qr_svg } = await request("/me/link-code", {});
  find("#link-qr").innerHTML = qr_svg; // The server's own drawing, with no user's text in it.
  find("#link-code").textContent = `${code.slice(0, 4)} ${code.slice(4)}`;
  /** @type {HTMLDialogElement} */ (find("#link")).showModal();
});

onSubmit(find("#erase form"), async () => {
  await request("/me", {}, "DELETE");
  location.reload();
});
