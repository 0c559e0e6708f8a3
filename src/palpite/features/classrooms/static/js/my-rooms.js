// A teacher's rooms and classes, on the teachers' page.

import { ask, onTap } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { mountTimes } from "#web/js/dates.js";
import { find, text } from "#web/js/dom.js";
import { refresher } from "#web/js/live.js";

/** @param {HTMLElement} root */
export function mount(root) {
  mountTimes(root);
  const parts = [refresher(find("#mine", root)), refresher(find("#class-choice", root))];
  const refresh = () => Promise.all(parts.map((refreshPart) => refreshPart()));
  addEventListener("pageshow", (event) => event.persisted && refresh()); // Back, from a new room.
  document.addEventListener("visibilitychange", () => document.hidden || refresh()); // Another tab.
  addEventListener("library-imported", refresh);
  onTap(root, "[data-forgets]", async (button) => {
    const code = String(button.dataset.forgets);
    find("#confirm-forget-title", root).textContent = text("forgetRoom", { code });
    if (!(await ask(find("#confirm-forget", root)))) return;
    await request("DELETE", `/rooms/${code}/teacher`);
    await refresh();
  });
}
