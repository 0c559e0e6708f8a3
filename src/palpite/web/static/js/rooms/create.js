// The page at /sala: a student's way in, and a teacher's new room.

import { lists } from "../homes/lists.js";
import { ask, explain, leave, onSubmit, onTap } from "../lib/action.js";
import { make } from "../lib/api.js";
import { dataIn, element, find, findAll, text } from "../lib/dom.js";
import { Refusal } from "../lib/refusal.js";
import { forgetDraft, keepDraft, recallDraft } from "../lists/drafts.js";
import { ListEditor } from "../lists/editor.js";
import { partOfEntries } from "../lists/parts.js";
import { forgetRoom, rememberedRooms, rememberRoom } from "./memory.js";

/** @param {HTMLElement} root */
export function mount(root) {
  onSubmit(find("#enter", root), (fields) => {
    const code = String(fields.get("code")).trim().toUpperCase();
    return leave(() => location.assign(`/sala/${encodeURIComponent(code)}`));
  });
  mountNewRoom(find("#create", root));
  mountMyRooms(root);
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

  function showWhatApplies() {
    const fields = new FormData(form);
    const hints = find("#hint-choice", form);
    hints.hidden = !hints.dataset.kinds?.split(" ").includes(String(fields.get("kind")));
    for (const warning of findAll("#homework", form)) warning.hidden = !fields.get("closes_at");
  }
  showWhatApplies();
  form.addEventListener("change", showWhatApplies);

  onSubmit(form, async (fields) => {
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
      closes_at: closing ? new Date(closing).toISOString() : null,
    });
    forgetDraft(location.hash);
    rememberRoom(room.code, { title: String(fields.get("title")), link: room.teacher_url });
    await leave(() => location.assign(`/sala/${room.code}/${closing ? "professor" : "projetor"}`));
  });
}

/** @param {HTMLElement} root */
function mountMyRooms(root) {
  function draw() {
    const newestFirst = Object.entries(rememberedRooms()).reverse();
    find("#remembered", root).hidden = newestFirst.length === 0;
    const lines = newestFirst.map(([code, room]) => roomLine(code, room));
    find("#remembered ul", root).replaceChildren(...lines);
  }

  draw();
  addEventListener("pageshow", draw); // Back, after making a room.
  addEventListener("storage", draw); // Another tab.
  onTap(root, "[data-forgets]", async (button) => {
    const code = String(button.dataset.forgets);
    find("#confirm-forget-title", root).textContent = text("forgetRoom", { code });
    if (await ask(find("#confirm-forget", root))) {
      forgetRoom(code);
      draw();
      find("#my-rooms", root).focus();
    }
  });
}

/**
 * @param {string} code
 * @param {import("./memory.js").RememberedRoom} room
 */
function roomLine(code, { title, link }) {
  return element(
    "li",
    { class: "toolbar" },
    element("a", { href: link }, `${code} ${title}`),
    element("a", { class: "button", href: `/sala/${code}/copiar` }, text("reuse")),
    element("button", { class: "button", type: "button", "data-forgets": code }, text("forget")),
  );
}
