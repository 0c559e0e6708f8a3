// The page on the view.

import { playOnTheProjector } from "#activities/js/playing.js";
import { onTap } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { find } from "#web/js/dom.js";
import { mount as mountLan } from "#web/js/lan.js";
import { keepLive } from "#web/js/live.js";
import { startPage } from "#web/js/page.js";
import { keepScreenAwake } from "#web/js/wake-lock.js";

const PATIENCE_MS = 60_000;

/** @param {HTMLElement} root */
function mount(root) {
  const { code = "", phase } = find(".projector", root).dataset;
  const refresh = keepLive(find("[data-live]", root), () => location.reload());
  mountLan(root);
  onTap(root, "[data-change]", async (button) => {
    await request("PATCH", `/rooms/${code}`, JSON.parse(String(button.dataset.change)));
    await refresh();
  });
  setTimeout(() => {
    const isEmpty = phase === "lobby" && !root.querySelector(".names");
    if (isEmpty) root.querySelector("#trouble")?.setAttribute("open", "");
  }, PATIENCE_MS);
  onTap(root, "#to-projector", async () => {
    await playOnTheProjector(await request("GET", `/rooms/${code}/activity`));
  });
}

startPage(mount, keepScreenAwake);
