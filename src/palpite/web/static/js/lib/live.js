// Keeps `#live` current by asking for the page again, which works through any proxy and
// whichever of a server's processes answers.

import { find } from "./dom.js";

/**
 * @param {number} everyMs
 * @returns {() => Promise<void>} Refreshes at once.
 */
export function keepLive(everyMs) {
  const live = find("#live");
  let shown = live.innerHTML;

  async function refresh() {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(8000) }).catch(
      () => null,
    );
    const page = response && response.status < 500 ? await response.text().catch(() => null) : null;
    find("#offline").hidden = page !== null;
    if (page === null) return;
    const fresh = new DOMParser().parseFromString(page, "text/html").querySelector("#live");
    if (!fresh) return location.reload(); // The page has become another, or is gone.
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
