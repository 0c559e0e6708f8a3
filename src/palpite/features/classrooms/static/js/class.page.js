// A class's page, and the form for a new one.

import { mountReviewButton } from "#lists/js/review.js";
import { ask, leave, lockDuring, onSubmit, onTap } from "#web/js/action.js";
import { make, request } from "#web/js/api.js";
import { mountTimes } from "#web/js/dates.js";
import { dataIn, find, text } from "#web/js/dom.js";
import { askBeforeLosingDrafts, forgetDraft, keepDraft, recallDraft } from "#web/js/drafts.js";
import { startPage } from "#web/js/page.js";
import { Refusal } from "#web/js/refusal.js";
import { mountKeyNotice, mountLeaving } from "#web/js/teacher-key.js";
import { RollEditor } from "./rolls/editor.js";
import { draftOf, rebased } from "./rolls/roll.js";
import { mountWorking } from "./working.js";

/** @param {HTMLElement} root */
function mount(root) {
  /** @type {SavedClass} */
  const saved = dataIn("#saved-class");
  mountForm(find("#class", root), saved);
  onTap(root, "#delete", async () => {
    if (!(await ask(find("#confirm-delete", root)))) return;
    await request("DELETE", `/classes/${saved.id}`);
    forgetDraft(location.pathname);
    await leave(() => location.replace("/sala"));
  });
  onTap(root, "#print", () => print());
  mountTimes(root);
  askBeforeLosingDrafts();
}

/**
 * @param {HTMLFormElement} form
 * @param {SavedClass} saved
 */
function mountForm(form, saved) {
  const name = /** @type {HTMLInputElement} */ (find("[name=name]", form));
  /** @type {(RollDraft & {name: string}) | null} */
  const recalled = recallDraft(location.pathname);
  const editor = new RollEditor(form, recalled ?? draftOf(saved), keep);
  name.addEventListener("input", keep);
  if (recalled) {
    name.value = recalled.name;
    form.closest("details")?.setAttribute("open", "");
    if (recalled.saved.version !== saved.version) catchUp(saved);
    keep();
  }

  function keep() {
    keepDraft(location.pathname, { ...editor.draft, name: name.value });
    find("#unsaved", form).hidden = false;
    find("#discard", form).hidden = false;
  }

  /** @param {SavedClass} newer */
  function catchUp(newer) {
    if (name.value === editor.draft.saved.name) name.value = newer.name;
    editor.show(rebased(editor.draft, newer));
    keep();
  }

  /** @param {object} sent */
  async function saveOver(sent) {
    try {
      const { version } = editor.draft.saved;
      return await request("PUT", `/classes/${saved.id}`, { ...sent, version });
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== "class_changed") throw error;
      catchUp(await request("GET", `/classes/${saved.id}`));
      throw new Refusal(text("caughtUp"));
    }
  }

  onSubmit(form, async () => {
    const sent = { pupils: await editor.finish(), name: name.value };
    if (!sent.pupils) return;
    const { id } = await lockDuring(form, saved.id ? saveOver(sent) : make("/classes", sent));
    forgetDraft(location.pathname);
    await leave(() => location.replace(`/turma/${id}`));
  });
  onTap(form, "#discard", async () => {
    if (!(await ask(find("#confirm-discard")))) return;
    forgetDraft(location.pathname);
    await leave(() => location.reload());
  });
}

startPage(mount, mountReviewButton, mountKeyNotice, mountLeaving, mountWorking);
