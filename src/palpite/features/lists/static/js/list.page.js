// The page at /list: the player's library, and what can be done with one of its lists.

import { mount as mountTaking } from "#activities/js/export.js";
import { mountListExtras } from "#backend/extras.js";
import { lists } from "#backend/lists.js";
import { page } from "#backend/page.js";
import { ask, explain, leave, onSubmit, onTap } from "#web/js/action.js";
import { mount as mountCopy } from "#web/js/copy.js";
import { find, openDialog, text } from "#web/js/dom.js";
import { screenChanged } from "#web/js/double-tap-guard.js";
import { askBeforeLosingDrafts } from "#web/js/drafts.js";
import { startPage } from "#web/js/page.js";
import { drawLibrary } from "./library.js";
import { OpenList } from "./open-list.js";

const OPENS_A_LIST = /^#(new$|(edit|copy|from)\/)/;

/** @param {HTMLElement} root */
function mount(root) {
  const list = new OpenList(root);

  async function route() {
    for (const dialog of root.querySelectorAll("dialog")) dialog.close();
    for (const problem of root.querySelectorAll(".problem")) problem.textContent = "";
    const hash = location.hash;
    if (!OPENS_A_LIST.test(hash)) return showLibrary();
    try {
      await list.open(hash);
      if (location.hash === hash) showScreen(root, "#open-list");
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
    if (!hash && summaries.length === 0) return location.replace("#new");
    drawLibrary(root, summaries);
    showScreen(root, "#library");
  }

  addEventListener("hashchange", () => route().catch(explain));
  // Another tab may have changed the library.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !find("#library", root).hidden) showLibrary().catch(explain);
  });
  mountActions(find("#open-list", root), list);
  mountTaking(root, list, report);
  mountCopy(root);
  askBeforeLosingDrafts();
  route().catch(explain);
}

/** @param {string} reason */
function report(reason) {
  find("#save-problem").replaceChildren(reason);
}

/**
 * @param {HTMLFormElement} form
 * @param {OpenList} list
 */
function mountActions(form, list) {
  /**
   * What works on the saved list, and so must have the changes saved first.
   * @param {string} selector
   * @param {(saved: ListSummary, control: HTMLElement) => unknown} work
   */
  function onSaved(selector, work) {
    const saveAndWork = async (/** @type {HTMLElement} */ control) => {
      report("");
      const saved = await list.save({ askFirst: true, kind: control.dataset.plays });
      if (saved) await work(saved, control);
    };
    onTap(form, selector, saveAndWork, report);
  }

  onSubmit(form, () => list.save(), report);
  onSaved("[data-plays]", ({ id }, { dataset }) =>
    leave(() => location.assign(`${page.address(String(dataset.plays))}#own/${id}`)),
  );
  onSaved("#make-room", ({ id }) => leave(() => location.assign(`/sala#list/${id}`)));
  onSaved("[data-format]", ({ id }, { dataset }) => lists.download(id, String(dataset.format)));
  onSaved("#copy-list", ({ id }) => location.assign(`#copy/${id}`));
  onSaved("#share-list", ({ share_url = "" }) => {
    /** @type {HTMLTextAreaElement} */ (find("#sharing textarea")).value = share_url;
    find("#sharing [role=status]").textContent = "";
    openDialog("#sharing", document);
  });
  onTap(form, "#discard", async () => {
    if (await ask(find("#confirm-discard"))) await list.discardChanges();
  });
  onTap(form, "#delete-list", async () => {
    if (!list.saved) return;
    const { id, name } = list.saved;
    find("#confirm-delete-title").textContent = text("deleteList", { name });
    if (!(await ask(find("#confirm-delete")))) return;
    await lists.remove(id);
    list.forgetChanges();
    location.replace("#all");
  });
}

/**
 * @param {HTMLElement} root
 * @param {"#library" | "#open-list"} selector
 */
function showScreen(root, selector) {
  const wasHidden = find(selector, root).hidden;
  find("#library", root).hidden = selector !== "#library";
  find("#open-list", root).hidden = selector !== "#open-list";
  if (wasHidden || selector === "#open-list") {
    find(selector, root).focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  screenChanged();
}

startPage(mount, mountListExtras);
