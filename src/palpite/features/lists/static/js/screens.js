// Which screen of the teachers' page shows: the library, a list, or its sheets or results.

import { lists } from "#backend/lists.js";
import { explain } from "#web/js/action.js";
import { find, findAll } from "#web/js/dom.js";
import { screenChanged } from "#web/js/double-tap-guard.js";
import { drawLibrary } from "./library.js";
import { addressOfList } from "./open-list.js";

/**
 * @param {HTMLElement} root
 * @param {import("./open-list.js").OpenList} list
 * @param {Record<string, () => void>} others Draws each of a list's other screens, by how its address ends.
 */
export function mount(root, list, others) {
  async function route() {
    for (const dialog of root.querySelectorAll("dialog")) dialog.close();
    for (const problem of root.querySelectorAll(".problem")) problem.textContent = "";
    const [hash, address] = [location.hash, addressOfList()];
    if (!list.canOpen(address)) return showLibrary();
    try {
      await list.open(address);
      if (location.hash !== hash) return;
      const other = hash.slice(address.length + 1);
      showScreen(root, other || "list-screen");
      others[other]?.();
      if (address === "#review") await list.contents();
    } catch (error) {
      history.replaceState(null, "", "#all");
      await showLibrary();
      explain(error, (reason) => find("#library .problem", root).replaceChildren(reason));
    }
  }

  async function showLibrary() {
    const hash = location.hash;
    const summaries = await lists.all();
    if (location.hash !== hash) return;
    const isNewcomer = summaries.length === 0 && !root.querySelector("#library .panels .named");
    if (!hash && isNewcomer) return location.replace("#new");
    drawLibrary(root, summaries);
    showScreen(root, "library");
  }

  function refreshLibrary() {
    if (!document.hidden && !find("#library", root).hidden) showLibrary().catch(explain);
  }

  addEventListener("hashchange", () => route().catch(explain));
  document.addEventListener("visibilitychange", refreshLibrary); // Another tab may have changed it.
  addEventListener("library-imported", refreshLibrary);
  route().catch(explain);
}

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
function showScreen(root, id) {
  const shown = find(`#${id}`, root);
  const wasHidden = shown.hidden;
  for (const screen of findAll("#library, #list-screen, #print, #results", root)) {
    screen.hidden = screen !== shown;
  }
  root.dataset.screen = id;
  if (wasHidden || id !== "library") {
    shown.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  screenChanged();
}
