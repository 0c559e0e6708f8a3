// Keeps a part of the page current by asking for the page again, which works through any proxy
// and whichever of a server's processes answers.

import { fetchOnce } from "./api.js";
import { showOffline } from "./dom.js";

/**
 * @param {HTMLElement} live The part, which has an id.
 * @param {number} everyMs
 * @returns {() => Promise<void>} Refreshes at once.
 */
export function keepLive(live, everyMs) {
  let shown = live.innerHTML;
  let asked = 0;
  let answered = 0;

  async function refresh() {
    asked += 1;
    const number = asked;
    const reply = await fetchOnce(location.href);
    if (number < answered) return; // A slow reply would bring an older state back.
    answered = number;
    const failed = reply === null || reply.response.status >= 500;
    showOffline(failed);
    if (!failed) show(new DOMParser().parseFromString(reply.body, "text/html"));
  }

  /** @param {Document} page */
  function show(page) {
    const fresh = page.getElementById(live.id);
    if (!fresh) {
      // The page has become another, or is gone. An action that did this knows where to go next.
      if (!document.querySelector("[aria-busy]")) location.reload();
      return;
    }
    // Swapping a button between its press and its release would lose the click.
    if (fresh.innerHTML === shown || live.matches(":active")) return;
    shown = fresh.innerHTML;
    const focused = document.activeElement?.id;
    live.replaceChildren(...fresh.childNodes);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  async function poll() {
    if (!document.hidden) await refresh();
    setTimeout(poll, everyMs);
  }
  setTimeout(poll, everyMs);
  return refresh;
}
