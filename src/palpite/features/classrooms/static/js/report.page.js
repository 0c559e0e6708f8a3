// The report: accepting an answer, and correcting or voiding a word.

import { mountReviewButton } from "#lists/js/review.js";
import { onSubmit, onTap } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { mountTimes } from "#web/js/dates.js";
import { find, findAll } from "#web/js/dom.js";
import { reloadOnceSomebodyLeaves } from "#web/js/drafts.js";
import { refresher } from "#web/js/live.js";
import { startPage } from "#web/js/page.js";
import { mountWorking, whileWorking } from "./working.js";

/** @param {HTMLElement} root */
function mount(root) {
  const { code, listId } = find("#report", root).dataset;
  const refresh = refresher(find("#report", root));
  /** @type {HTMLDialogElement} */
  const dialog = find("#word", root);
  let edited = "";
  /** @type {Record<string, unknown>} What the dialog was opened with. */
  let shown = {};

  /**
   * @param {string} place
   * @param {object} wanted
   */
  async function change(place, wanted) {
    await request("PATCH", `/rooms/${code}/words/${place}`, wanted);
    await showChangeTo(place);
  }

  /** @param {string} place */
  async function showChangeTo(place) {
    const unfolded = findAll("details[open]", root);
    await whileWorking(refresh());
    for (const { id } of unfolded) document.getElementById(id)?.setAttribute("open", "");
    dialog.close();
    document.getElementById(`edit-${place}`)?.focus();
  }

  onTap(root, "#print", () => print());
  onTap(root, "[data-marks]", (button) =>
    change(placeOf(button), JSON.parse(String(button.dataset.marks))),
  );
  onTap(root, "[data-lists]", async (button) => {
    await request("POST", `/lists/${listId}/forms`, JSON.parse(String(button.dataset.lists)));
    await showChangeTo(placeOf(button));
  });
  onTap(root, "[data-edits]", (button) => {
    const { word, hint, voided } = JSON.parse(String(button.dataset.edits));
    shown = { word, hint };
    edited = placeOf(button);
    /** @type {HTMLInputElement} */ (find("[name=word]", dialog)).value = word;
    /** @type {HTMLInputElement} */ (find("[name=hint]", dialog)).value = hint;
    find("#void", dialog).hidden = voided;
    find("#restore", dialog).hidden = !voided;
    dialog.showModal();
  });
  onSubmit(find("form", dialog), (fields, choice) => {
    // Only edits are sent, so that an old tab undoes no correction.
    const edits = [...fields].filter(([field, value]) => value !== shown[field]);
    return change(edited, choice ? { voided: choice === "void" } : Object.fromEntries(edits));
  });
  mountTimes(root);
  reloadOnceSomebodyLeaves();
}

/** @param {HTMLElement} button */
function placeOf(button) {
  return String(button.closest("[data-place]")?.getAttribute("data-place"));
}

startPage(mount, mountReviewButton, mountWorking);
