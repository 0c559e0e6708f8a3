// For a student who has joined under somebody else's name.

import { leave, onTap } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { find } from "#web/js/dom.js";
import { reloadAfterBack, startPage } from "#web/js/page.js";
import { Refusal } from "#web/js/refusal.js";
import { onNameGiven } from "./joining.js";

/** @param {HTMLElement} root */
function mount(root) {
  const { code = "", seat } = find("#wrong-name", root).dataset;
  const showTheRoom = () => leave(() => location.replace(`/sala/${code}`));

  onTap(root, "#give-up", async () => {
    try {
      await request("POST", `/rooms/${code}/not-me?seat=${seat}`);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "seat_was_played")) throw error;
      return leave(() => location.reload()); // In another tab, just now.
    }
    await showTheRoom();
  });
  onNameGiven(root, async (who) => {
    await request("POST", `/rooms/${code}/claim?seat=${seat}`, { ...who, rename: true });
    await showTheRoom();
  });
  reloadAfterBack();
}

startPage(mount);
