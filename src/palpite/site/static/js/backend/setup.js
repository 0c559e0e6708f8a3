// The first script of each page of the site: its messages, and playing offline.

import { useCatalogue } from "#play/js/rules/messages.js";
import { explain } from "#web/js/action.js";
import { dataIn, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { urlOf } from "./site.js";

const AFTER_THE_PAGE_MS = 1000; // The first visit's downloads must not slow the first grid.

export function mount() {
  useCatalogue(dataIn("#catalogue"));
  // offline.js sends a page that it lacks here.
  if (location.hash === "#not-downloaded") {
    history.replaceState(null, "", location.pathname);
    explain(new Refusal(text("notDownloaded")));
  }
  // Plain http has no service workers, and the site then works online.
  const register = () => navigator.serviceWorker?.register(urlOf("offline.js")).catch(() => {});
  setTimeout(register, AFTER_THE_PAGE_MS);
}
