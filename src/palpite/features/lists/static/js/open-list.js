// The list that is open: its name and languages, its unsaved changes, and saving them.

import { lists } from "#backend/lists.js";
import { ask, explain } from "#web/js/action.js";
import { find, findAll, text } from "#web/js/dom.js";
import { forgetDraft, keepDraft, recallDraft } from "#web/js/drafts.js";
import { Refusal } from "#web/js/refusal.js";
import { ListEditor } from "./editor.js";
import { partOfEntries } from "./parts.js";
import { listToReview } from "./review.js";

/**
 * @typedef {object} Work What is on the screen. A draft is one of these.
 * @property {ListSummary | null} saved As it was when the editing began. Null for a new list.
 * @property {string} origin Changes whenever the list that it began from does.
 * @property {Omit<NamedList, "entries">} details
 * @property {Draft} draft
 */

/** @returns {string} The part of the page's address that names a list, such as `#edit/ID`. */
export function addressOfList() {
  return location.hash.replace(/\/(print|results)$/, "");
}

export class OpenList {
  /** @type {ListSummary | null} */
  saved = null;
  address = "";
  editor;
  #origin = "";
  #isChanged = false;
  #changes = 0;
  /** @type {Work | null} Unsaved changes to an earlier version of the list. */
  #oldDraft = null;
  /** @type {Part | null} */
  #namedAfter = null;
  /** @type {(() => void)[]} */
  #listeners = [];
  #sources = { ...SOURCES };
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = find("#list-screen", root);
    this.editor = new ListEditor(root, {
      changed: () => this.#changed(),
      judged: () => this.#showState(),
    });
    for (const field of findAll("#list-name, #list-options select", root)) {
      field.addEventListener("input", () => this.#changed());
    }
  }

  get name() {
    return this.#field("#list-name").value;
  }

  /** @param {() => void} listener For when a list is opened, changed or judged. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {string} start
   * @param {NamedList} list It opens, as a new one, at an address with that start.
   */
  addSource(start, list) {
    this.#sources[start] = async () => workOn(list);
  }

  /** @param {string} address */
  canOpen(address) {
    return address.split("/")[0] in this.#sources;
  }

  /**
   * A draft shows only if the list that it began from is still the same, or is gone.
   * @param {string} address It shows nothing if the page's has changed meanwhile.
   */
  async open(address) {
    const [source, key] = address.split("/");
    /** @type {Work | null} */
    const draft = recallDraft(address);
    const latest = await this.#sources[source](key || "none").catch((error) => {
      if (draft?.details && error.code === "no_such_list") return draft;
      throw error;
    });
    if (addressOfList() !== address) return;
    const isCurrent = draft?.origin === latest.origin;
    this.address = address;
    this.#isChanged = isCurrent;
    this.#oldDraft = isCurrent || !draft?.details ? null : draft;
    this.#show(isCurrent ? draft : latest, false);
  }

  showOldDraft() {
    if (!this.#oldDraft) return;
    this.#show(this.#oldDraft, false);
    this.#changed();
    this.#root.focus();
  }

  /** @param {ListEntry[]} entries They take the place of its own, as a change that is not saved yet. */
  replaceEntries(entries) {
    this.editor.show({ parts: [partOfEntries("", entries)], typed: "" }, false);
    this.#changed();
  }

  forgetChanges() {
    forgetDraft(this.address);
  }

  async discardChanges() {
    this.forgetChanges();
    await this.open(this.address);
  }

  /**
   * @param {object} [options]
   * @param {boolean} [options.askFirst] Before it saves over the list.
   * @param {string} [options.kind] A game that must be able to take some word.
   * @returns {Promise<ListSummary | null>} Null if the user gave up.
   */
  async save({ askFirst = false, kind } = {}) {
    const { address } = this;
    const { rows, entries, leftOut } = await this.#finish();
    if (this.address !== address) return null; // Another list was opened meanwhile.
    if (kind && !rows.some(({ kinds }) => kinds.includes(kind))) {
      throw new Refusal(text(`noWordFor-${kind}`));
    }
    if (this.saved && !this.#isChanged) return this.#catchUp();
    if (this.saved && askFirst && !(await ask(find("#confirm-save")))) return null;
    if (!(await this.editor.mayLeaveOut(leftOut))) return null;
    const [changes, draft] = [this.#changes, JSON.stringify(recallDraft(address))];
    const saved = await this.#store({ ...this.#details, entries });
    if (!saved) return null;
    const hasLeft = addressOfList() !== address;
    // Of a list that is no longer open, only the draft has what was typed meanwhile.
    if (!hasLeft || JSON.stringify(recallDraft(address)) === draft) forgetDraft(address);
    if (hasLeft) return null;
    this.address = `#edit/${saved.id}`;
    history.replaceState(null, "", this.address);
    if (changes === this.#changes) {
      this.#isChanged = false;
      this.#oldDraft = recallDraft(this.address); // A new list may equal one that has a draft.
      this.#show({ ...workOn({ ...saved, entries }), saved }, true);
      return saved;
    }
    // What was typed while it was being saved is unsaved work on the saved list.
    this.saved = saved;
    this.#origin = String(saved.version);
    this.#changed();
    return null;
  }

  /**
   * Save the list, and give it. A device that cannot keep it says so, and still gives it.
   * @returns {Promise<NamedList | null>} Null if the user gave up.
   */
  async contents() {
    try {
      if (!(await this.save({ askFirst: true }))) return null;
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "list_not_kept")) throw error;
      find("#save-problem", this.#root).textContent = error.message;
    }
    const { entries } = await this.editor.finish();
    return addressOfList() === this.address ? { ...this.#details, entries } : null;
  }

  /**
   * The editor's entries, with whatever was typed while their rows were being judged.
   * @returns {ReturnType<ListEditor["finish"]>}
   */
  async #finish() {
    const changes = this.#changes;
    const finished = await this.editor.finish();
    return changes === this.#changes ? finished : this.#finish();
  }

  /** So that a list that another tab has corrected is not used as it was. */
  async #catchUp() {
    const latest = (await lists.all()).find(({ id }) => id === this.saved?.id);
    if (latest?.version === this.saved?.version) return this.saved;
    if (latest) await this.open(this.address);
    else this.#changed(); // Saving now offers to keep it as a new list.
    throw new Refusal(text(latest ? "list_changed" : "no_such_list"));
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

  get #details() {
    return {
      name: this.name,
      word_language: this.#field("#word-language").value || null,
      hint_language: this.#field("#hint-language").value || null,
    };
  }

  /**
   * @param {Work} work
   * @param {boolean} keepsPlace
   */
  #show({ saved, origin, details, draft }, keepsPlace) {
    this.saved = saved;
    this.#origin = origin;
    this.#field("#list-name").value = details.name;
    this.#field("#word-language").value = details.word_language ?? "";
    this.#field("#hint-language").value = details.hint_language ?? "";
    find("#save-problem", this.#root).textContent = "";
    this.editor.show(draft, keepsPlace);
    this.#showState();
    lists
      .all()
      .then((all) => this.editor.offerLists(all.filter(({ id }) => id !== saved?.id)), explain);
  }

  /** A new list takes the name of the file that it begins with. */
  #suggestName() {
    const [first] = this.editor.draft.parts;
    if (this.saved || !(first?.source instanceof Blob) || first === this.#namedAfter) return;
    this.#namedAfter = first;
    const name = this.#field("#list-name");
    name.value ||= first.title.replace(/\.\w+$/, "").slice(0, name.maxLength);
  }

  #changed() {
    this.#suggestName();
    this.#isChanged = true;
    this.#changes += 1;
    this.#oldDraft = null;
    const { saved, editor } = this;
    keepDraft(this.address, {
      saved,
      origin: this.#origin,
      details: this.#details,
      draft: editor.draft,
    });
    this.#showState();
  }

  #showState() {
    const state = this.saved && !this.#isChanged ? "saved" : "unsaved";
    const isBlank = this.address === "#new" && !this.#isChanged;
    find("#save-state", this.#root).textContent = isBlank ? "" : text(state);
    find("#to-uses", this.#root).hidden = this.editor.draft.parts.length === 0;
    find("#discard", this.#root).hidden = !this.#isChanged;
    find("#old-draft", this.#root).hidden = !this.#oldDraft;
    find("#from-a-colleague", this.#root).hidden = !this.address.startsWith("#from/");
    for (const button of findAll(".saved-only", this.#root)) button.hidden = !this.saved;
    for (const listener of this.#listeners) listener();
  }

  /** @param {string} selector */
  #field(selector) {
    return /** @type {HTMLInputElement} */ (find(selector, this.#root));
  }
}

/** @type {Record<string, (key: string) => Promise<Work>>} By the start of their addresses. */
const SOURCES = {
  "#new": async () => workOn({ name: "", entries: [] }),
  async "#edit"(id) {
    const { entries, ...saved } = await lists.get(id);
    return { ...workOn({ ...saved, entries }), saved };
  },
  async "#copy"(id) {
    const list = await lists.get(id);
    return workOn({ ...list, name: nameOfCopy(list) });
  },
  "#from": async (key) => workOn(await lists.shared(key)),
  async "#review"() {
    const list = listToReview();
    if (!list) throw new Refusal(text("no_such_list"), "no_such_list");
    return workOn(list);
  },
};

/**
 * @param {NamedList & {version?: number}} list
 * @returns {Work}
 */
function workOn({ name, word_language, hint_language, entries, version }) {
  return {
    saved: null,
    origin: JSON.stringify(version ?? entries),
    details: { name: fitted(name, 0), word_language, hint_language },
    draft: { parts: entries.length > 0 ? [partOfEntries("", entries)] : [], typed: "" },
  };
}

/** @param {{name: string}} list */
function nameOfCopy({ name }) {
  return text("copyOf", { name: fitted(name, text("copyOf").length) });
}

/**
 * @param {string} name
 * @param {number} spare How many of the field's characters to leave free.
 */
function fitted(name, spare) {
  return [...name].slice(0, Number(find("#list-name").getAttribute("maxlength")) - spare).join("");
}
