// Saving the open list, and playing, sharing, downloading, copying or deleting it.

import { lists } from "#backend/lists.js";
import { page } from "#backend/page.js";
import { ask, leave, onSubmit, onTap } from "#web/js/action.js";
import { find, openDialog, text } from "#web/js/dom.js";

/**
 * @param {HTMLElement} root
 * @param {import("./open-list.js").OpenList} list
 */
export function mount(root, list) {
  /** @type {HTMLFormElement} */
  const form = find("#open-list", root);
  const report = (/** @type {string} */ reason) => find("#save-problem").replaceChildren(reason);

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
  onSaved("[data-format]", ({ id }, { dataset }) => lists.download(id, String(dataset.format)));
  onSaved("#copy-list", ({ id }) => location.assign(`#copy/${id}`));
  onSaved("#share-list", ({ share_url = "" }) => {
    /** @type {HTMLTextAreaElement} */ (find("#sharing textarea")).value = share_url;
    find("#sharing [role=status]").textContent = "";
    openDialog("#sharing", document);
  });
  onTap(form, "#to-uses", () => {
    find("#uses", root).focus({ preventScroll: true });
    find("#uses", root).scrollIntoView();
  });
  onTap(form, "#old-draft button", () => list.showOldDraft());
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
