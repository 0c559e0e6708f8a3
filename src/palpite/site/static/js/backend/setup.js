// The first script of each page of the site: its messages, and playing offline.

import { useCatalogue } from "#play/js/rules/messages.js";
import { explain } from "#web/js/action.js";
import { dataIn, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { mount as mountUpdates } from "./updates.js";

export function mount() {
  useCatalogue(dataIn("#catalogue"));
  // offline.js sends a page that it lacks here.
  if (location.hash === "#not-downloaded") {
    history.replaceState(null, "", location.pathname);
    explain(new Refusal(text("notDownloaded")));
  }
  mountUpdates();
}
