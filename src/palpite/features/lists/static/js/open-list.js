// The list that is open on /list: its name, its unsaved changes, and saving them.

import { lists } from "#backend/lists.js";
import { ask } from "#web/js/action.js";
import { find, text } from "#web/js/dom.js";
import { forgetDraft, keepDraft, recallDraft } from "#web/js/drafts.js";
import { Refusal } from "#web/js/refusal.js";
import { ListEditor } from "./editor.js";
import { partOfEntries } from "./parts.js";

export class OpenList {
  /** @type {ListSummary | null} As it was when the editing began. Null for a new list. */
  saved = null;
  isChanged = false;
  #hash = "";
  #changes = 0;
  /** @type {Part | null} */
  #namedAfter = null;
  #form;
  #name;
  #editor;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#form = find("#open-list", root);
    this.#name = /** @type {HTMLInputElement} */ (find("#list-name", root));
    this.#editor = new ListEditor(root, () => this.#changed());
    this.#name.addEventListener("input", () => this.#changed());
  }

  /**
   * @param {string} hash `#new`, or `#edit/`, `#copy/` or `#from/` and what names the list.
   * @returns {Promise<void>} It shows nothing if the address has changed meanwhile.
   */
  async open(hash) {
    const unsaved = recallDraft(hash);
    const { saved, name, draft } = unsaved ?? (await load(hash));
    if (location.hash !== hash) return;
    this.#hash = hash;
    this.saved = saved;
    this.isChanged = unsaved !== null;
    this.#name.value = name;
    find("#save-problem", this.#form).textContent = "";
    this.#editor.show(draft);
    this.#showState();
  }

  forgetChanges() {
    forgetDraft(this.#hash);
  }

  async discardChanges() {
    this.forgetChanges();
    await this.open(this.#hash);
  }

  /**
   * @param {object} [options]
   * @param {boolean} [options.askFirst] Before it saves over the list.
   * @param {string} [options.kind] A game that must be able to take some word.
   * @returns {Promise<ListSummary | null>} Null if the user gave up.
   */
  async save({ askFirst = false, kind } = {}) {
    const { rows, entries, leftOut } = await this.#editor.finish();
    if (kind && !rows.some(({ kinds }) => kinds.includes(kind))) {
      throw new Refusal(text(`noWordFor-${kind}`));
    }
    if (this.saved && !this.isChanged) return this.saved;
    if (this.saved && askFirst && !(await ask(find("#confirm-save")))) return null;
    if (!(await this.#editor.mayLeaveOut(leftOut))) return null;
    const [hash, changes] = [this.#hash, this.#changes];
    const saved = await this.#store({ name: this.#name.value, entries });
    if (!saved) return null;
    forgetDraft(hash);
    if (location.hash !== hash) return null; // The user has gone elsewhere.
    history.replaceState(null, "", `#edit/${saved.id}`);
    if (changes === this.#changes) {
      await this.open(location.hash);
      return saved;
    }
    // What was typed while it was being saved is unsaved work on the saved list.
    this.#hash = location.hash;
    this.saved = saved;
    this.#changed();
    return null;
  }

  /**
   * Save the list, and give its name and rows. A device that cannot keep it still gives them.
   * @param {import("#web/js/action.js").Report} report Says that it was not kept.
   */
  async contents(report) {
    try {
      if (!(await this.save({ askFirst: true }))) return null;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "list_not_kept")) throw error;
      report(error.message);
    }
    const { rows } = await this.#editor.finish();
    if (location.hash !== this.#hash) return null; // The user has gone elsewhere.
    return { name: this.#name.value, rows };
  }

  /** @param {NamedList} list */
  async #store(list) {
    if (!this.saved) return lists.add(list);
    try {
      return await lists.change(this.saved, list);
    } catch (error) {
      const code = error instanceof Refusal ? error.code : "";
      if (code !== "list_changed" && code !== "no_such_list") throw error;
      find("#confirm-save-apart p").textContent = text(code);
      if (!(await ask(find("#confirm-save-apart")))) return null;
      return lists.add({ ...list, name: code === "list_changed" ? nameOfCopy(list) : list.name });
    }
  }

  /** A new list takes the name of the file that it begins with. */
  #suggestName() {
    const [first] = this.#editor.draft.parts;
    if (this.saved || !(first?.source instanceof Blob) || first === this.#namedAfter) return;
    this.#namedAfter = first;
    this.#name.value ||= first.title.replace(/\.\w+$/, "").slice(0, this.#name.maxLength);
  }

  #changed() {
    this.#suggestName();
    this.isChanged = true;
    this.#changes += 1;
    keepDraft(this.#hash, { saved: this.saved, name: this.#name.value, draft: this.#editor.draft });
    this.#showState();
  }

  #showState() {
    const state = this.saved && !this.isChanged ? "saved" : "unsaved";
    const isBlank = this.#hash === "#new" && !this.isChanged;
    find("#save-state", this.#form).textContent = isBlank ? "" : text(state);
    find("#discard", this.#form).hidden = !this.isChanged;
    find("#uses", this.#form).hidden = this.#editor.draft.parts.length === 0;
    find("#saved-only", this.#form).hidden = !this.saved;
    find("#from-a-colleague", this.#form).hidden = !this.#hash.startsWith("#from/");
  }
}

/**
 * @param {string} hash
 * @returns {Promise<{saved: ListSummary | null, name: string, draft: Draft}>}
 */
async function load(hash) {
  const [action, key = ""] = hash.split("/");
  /** @type {(entries: ListEntry[]) => Draft} */
  const draftOf = (entries) => ({ parts: [partOfEntries("", entries)], typed: "" });
  if (action === "#new") return { saved: null, name: "", draft: { parts: [], typed: "" } };
  if (action === "#from") {
    const { name, entries } = await lists.shared(key || "none");
    return { saved: null, name, draft: draftOf(entries) };
  }
  const { entries, ...saved } = await lists.get(key || "none");
  if (action === "#copy") return { saved: null, name: nameOfCopy(saved), draft: draftOf(entries) };
  return { saved, name: saved.name, draft: draftOf(entries) };
}

/** @param {{name: string}} list */
function nameOfCopy({ name }) {
  const room = Number(find("#list-name").getAttribute("maxlength")) - text("copyOf").length;
  return text("copyOf", { name: [...name].slice(0, room).join("") });
}
