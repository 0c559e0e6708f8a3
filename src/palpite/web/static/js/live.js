// Polling: keeps a part of the page current by asking for the page again, which works through
// any proxy and whichever of a server's processes answers.

import { fetchOnce } from "./api.js";
import { mountTimes } from "./dates.js";
import { showOffline } from "./dom.js";

const USUAL_PAUSE_MS = 2000;

/**
 * @param {HTMLElement} live The part, which has an id.
 * @param {() => void} [onGone] For when the page no longer has that part.
 * @returns {() => Promise<void>} Refreshes it.
 */
export function refresher(live, onGone = reloadUnlessBusy) {
  let shown = live.innerHTML;
  let shownTag = "";
  let asked = 0;
  let answered = 0;

  /**
   * @param {Document} page
   * @returns {boolean} Whether the page now shows it.
   */
  function show(page) {
    const fresh = page.getElementById(live.id);
    if (!fresh) onGone();
    // Swapping a button between its press and its release would lose the click.
    if (!fresh || live.matches(":active")) return false;
    mountTimes(fresh);
    if (fresh.innerHTML === shown) return true;
    shown = fresh.innerHTML;
    const focused = document.activeElement?.id;
    live.replaceChildren(...fresh.childNodes);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    return true;
  }

  return async () => {
    asked += 1;
    const number = asked;
    const reply = await fetchOnce(location.href, { headers: { "if-none-match": shownTag } });
    if (number < answered) return; // A slow reply would bring an older state back.
    answered = number;
    const failed = reply === null || reply.response.status >= 500;
    showOffline(failed);
    if (failed || reply.response.status === 304) return;
    const isShown = show(new DOMParser().parseFromString(reply.body, "text/html"));
    shownTag = (isShown && reply.response.headers.get("etag")) || "";
  };
}

/**
 * @param {HTMLElement} live Its `data-live` may say how many milliseconds to wait between polls.
 * @param {() => void} [onGone]
 * @returns {() => Promise<void>} Refreshes at once.
 */
export function keepLive(live, onGone) {
  const everyMs = Number(live.dataset.live || USUAL_PAUSE_MS);
  const refresh = refresher(live, onGone);
  async function poll() {
    if (!document.hidden) await refresh();
    setTimeout(poll, everyMs);
  }
  setTimeout(poll, everyMs);
  return refresh;
}

/** An action that made the page become another knows where to go next. */
function reloadUnlessBusy() {
  if (!document.querySelector("[aria-busy]")) location.reload();
}
