// The page at /sala: a teacher's rooms and classes, and a new room.

import { lists } from "#backend/lists.js";
import { ListEditor } from "#lists/js/editor.js";
import { partOfEntries } from "#lists/js/parts.js";
import { playOnTheProjector } from "#lists/js/playing.js";
import { ask, explain, leave, onSubmit, onTap } from "#web/js/action.js";
import { make, request } from "#web/js/api.js";
import { mountTimes } from "#web/js/dates.js";
import { dataIn, find, findAll, text } from "#web/js/dom.js";
import { askBeforeLosingDrafts, forgetDraft, keepDraft, recallDraft } from "#web/js/drafts.js";
import { refresher } from "#web/js/live.js";
import { startPage } from "#web/js/page.js";
import { Refusal } from "#web/js/refusal.js";
import { mountKeyNotice, mountLeaving } from "#web/js/teacher-key.js";

/** @param {HTMLElement} root */
function mount(root) {
  mountNewRoom(find("#create", root));
  mountMyRooms(root);
  askBeforeLosingDrafts();
}

/** @param {HTMLFormElement} form */
function mountNewRoom(form) {
  const title = /** @type {HTMLInputElement} */ (find("[name=title]", form));
  const editor = new ListEditor(form, () => keepDraft(location.hash, editor.draft));

  /** The words of the room that is being used again, or of the list that the address names. */
  async function showFirstWords() {
    const [from, id] = location.hash.split("/");
    const { name, entries } =
      from === "#list" ? await lists.get(id) : { name: "", entries: dataIn("#model-words") };
    title.value ||= name;
    const parts = entries.length > 0 ? [partOfEntries(name, entries)] : [];
    editor.show(recallDraft(location.hash) ?? { parts, typed: "" });
    if (id) form.scrollIntoView();
  }
  showFirstWords().catch(explain);

  for (const choice of /** @type {HTMLSelectElement[]} */ (findAll("[name=class_id]", form))) {
    choice.value = new URLSearchParams(location.search).get("class") ?? choice.value;
  }

  function showWhatApplies() {
    const fields = new FormData(form);
    const hints = find("#hint-choice", form);
    hints.hidden = !hints.dataset.kinds?.split(" ").includes(String(fields.get("kind")));
    for (const warning of findAll("#homework", form)) warning.hidden = !fields.get("closes_at");
  }
  showWhatApplies();
  form.addEventListener("change", showWhatApplies);

  /** @param {FormData} fields It makes no room, so the draft stays for Back. */
  async function playWithTheClass(fields) {
    const { entries, leftOut } = await editor.finish();
    if (!(await editor.mayLeaveOut(leftOut))) return;
    const activity = await lists.activityCode({
      title: title.value,
      entries,
      kind: String(fields.get("kind")),
      picture: String(fields.get("picture")),
      show_hints: fields.has("show_hints"),
    });
    await playOnTheProjector(activity);
  }

  onSubmit(form, async (fields, choice) => {
    if (choice === "projector") return playWithTheClass(fields);
    const { entries, leftOut } = await editor.finish();
    const [count, limit] = [entries.length, Number(form.dataset.maxWords)];
    if (count > limit) throw new Refusal(text("tooManyWords", { count, limit }));
    if (!(await editor.mayLeaveOut(leftOut))) return;
    const closing = String(fields.get("closes_at"));
    const room = await make("/rooms", {
      ...Object.fromEntries(fields),
      entries,
      show_hints: fields.has("show_hints"),
      recall: fields.has("recall"),
      sharing: fields.has("sharing"),
      class_id: fields.get("class_id") || null,
      closes_at: closing ? new Date(closing).toISOString() : null,
    });
    forgetDraft(location.hash);
    await leave(() => location.assign(`/sala/${room.code}/${closing ? "professor" : "projetor"}`));
  });
}

/** @param {HTMLElement} root */
function mountMyRooms(root) {
  mountTimes(root);
  const refresh = refresher(find("#mine", root));
  addEventListener("pageshow", (event) => event.persisted && refresh()); // Back, from a new room.
  document.addEventListener("visibilitychange", () => document.hidden || refresh()); // Another tab.
  onTap(root, "[data-forgets]", async (button) => {
    const code = String(button.dataset.forgets);
    find("#confirm-forget-title", root).textContent = text("forgetRoom", { code });
    if (!(await ask(find("#confirm-forget", root)))) return;
    await request("DELETE", `/rooms/${code}/teacher`);
    await refresh();
  });
}

startPage(mount, mountKeyNotice, mountLeaving);
