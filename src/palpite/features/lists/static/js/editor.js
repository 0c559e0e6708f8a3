// The list editor, on /list and /sala. Each paste or file is read once, into a table of its own.

import { ask, explain, onTap } from "#web/js/action.js";
import { find, showChildren, text } from "#web/js/dom.js";
import { screenChanged } from "#web/js/double-tap-guard.js";
import { Refusal } from "#web/js/refusal.js";
import { drawNote, needsALook, notesOn } from "./notes.js";
import { addRow, cellsOf, partOfEntries } from "./parts.js";
import { readFromStock, readPart } from "./reading.js";
import { mount as mountSources } from "./sources.js";
import { PartTable } from "./table.js";
import { judge, playable } from "./validation.js";

const TYPING_PAUSE_MS = 300;
const ROWS_WORTH_A_FILTER = 10;

export class ListEditor {
  #root;
  #onChange;
  #sources;
  #openings = 0;
  /** @type {PartTable[]} */
  #tables = [];
  /** @type {Map<EditedRow, import("./validation.js").Judged>} */
  #judged = new Map();
  #changes = 0;
  #pause = 0;

  /**
   * @param {HTMLElement} page It holds the templates' `list_editor`.
   * @param {() => void} onChange
   */
  constructor(page, onChange) {
    this.#root = find("#list-editor", page);
    this.#onChange = onChange;
    this.#sources = mountSources(find("#list-sources", page), {
      adder: () => {
        const opening = this.#openings;
        return (part) => opening === this.#openings && this.#add(part);
      },
      read: readPart,
    });
    this.#field("#list-text").addEventListener("input", onChange);
    find("#list-filter", page).addEventListener("input", () => this.#filter());
    find("#list-filter", page).addEventListener("keydown", (event) => {
      if (event.key === "Enter") event.preventDefault(); // It must not send the form.
    });
    onTap(this.#root, "#add-stock", () => this.#addStock(), this.#sources.report);
    onTap(this.#root, "#start-table", () => {
      const part = partOfEntries("", []);
      addRow(part);
      this.#add(part).goTo(part.rows[0]);
    });
  }

  /** @returns {Draft} */
  get draft() {
    return { parts: this.#parts, typed: this.#field("#list-text").value };
  }

  /** @param {Draft} draft */
  show({ parts, typed }) {
    this.#openings += 1;
    this.#field("#list-text").value = typed;
    find("#list-problem").textContent = "";
    this.#clearFilter();
    this.#tables = parts.map((part) => this.#tableOf(part));
    this.#drawTables();
    this.#judgeSoon(0);
  }

  /** The entries as they stand, each with the games that can take it. */
  async finish() {
    await this.#sources.addTyped();
    if (this.#parts.some((part) => !part.roles.includes("word"))) {
      throw new Refusal(text("noWordColumn"));
    }
    const judged = await judge(this.#parts);
    const rows = playable(judged);
    if (rows.length === 0) throw new Refusal(text(judged.size > 0 ? "nonePlayable" : "noList"));
    return { rows, entries: rows.map(({ entry }) => entry), leftOut: judged.size - rows.length };
  }

  /** @param {number} count Of rows that cannot be played. */
  async mayLeaveOut(count) {
    find("#confirm-leave-out p").textContent = text("wouldLeaveOut", { count });
    if (count === 0 || (await ask(find("#confirm-leave-out")))) return true;
    this.#field("#only-notes").checked = true;
    this.#filter();
    find("#list-summary").focus();
    return false;
  }

  get #parts() {
    return this.#tables.map((table) => table.part);
  }

  /** @param {Part} part */
  #add(part) {
    const table = this.#tableOf(part);
    this.#tables.push(table);
    this.#clearFilter();
    this.#drawTables();
    this.#changed(0);
    find("h2", table.element).focus();
    table.element.querySelector("tbody tr")?.scrollIntoView({ block: "nearest" });
    screenChanged();
    return table;
  }

  /** @param {PartTable} table */
  #remove(table) {
    this.#tables = this.#tables.filter((other) => other !== table);
    this.#drawTables();
    this.#changed(0);
    this.#field("#list-text").focus();
  }

  #addStock() {
    const has = (/** @type {string} */ word) =>
      [...cellsOf(this.#parts).values()].some((cells) => cells.word === word);
    return this.#sources.inTurn(() => readFromStock(find("#list-stock", this.#root), has));
  }

  /** @param {Part} part */
  #tableOf(part) {
    return new PartTable(part, {
      changed: () => this.#changed(TYPING_PAUSE_MS),
      addPasted: (pasted) => this.#sources.addPasted(pasted).catch(explain),
      annotate: (line, row) =>
        showChildren(find(".notes", line), notesOn(this.#judged.get(row)).map(drawNote)),
      remove: (table) => this.#remove(table),
      read: readPart,
      shows: (row) => this.#passesFilter(row),
    });
  }

  #drawTables() {
    find("#list-parts").replaceChildren(...this.#tables.map((table) => table.element));
    this.#root.dataset.filled = String(this.#tables.length > 0);
    this.#filter();
  }

  /** @param {number} pauseMs */
  #changed(pauseMs) {
    this.#judgeSoon(pauseMs);
    this.#onChange();
  }

  /** @param {number} pauseMs */
  #judgeSoon(pauseMs) {
    this.#changes += 1;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#judge().catch(explain), pauseMs);
  }

  async #judge() {
    const change = this.#changes;
    const judged = await judge(this.#parts);
    if (change !== this.#changes) return;
    this.#judged = judged;
    for (const table of this.#tables) table.drawNotes();
    const count = playable(judged).length;
    const toLookAt = [...judged.values()].filter((row) => needsALook(notesOn(row))).length;
    const summary = [text("wordCount", { count })];
    if (toLookAt > 0) summary.push(text("toLookAt", { count: toLookAt }));
    find("#list-summary").textContent = summary.join(" ");
    const isInUse = this.#field("#only-notes").checked || this.#field("#find-row").value !== "";
    find("#list-filter").hidden = judged.size <= ROWS_WORTH_A_FILTER && !isInUse;
  }

  /** @param {EditedRow} row */
  #passesFilter(row) {
    if (this.#field("#only-notes").checked && !needsALook(notesOn(this.#judged.get(row)))) {
      return false;
    }
    const sought = this.#field("#find-row").value;
    return sought === "" || searchable(row.cells.join(" ")).includes(searchable(sought));
  }

  #filter() {
    if (this.#field("#only-notes").checked) find("#list-filter").hidden = false;
    for (const table of this.#tables) table.drawRows();
  }

  #clearFilter() {
    this.#field("#only-notes").checked = false;
    this.#field("#find-row").value = "";
  }

  /** @param {string} selector */
  #field(selector) {
    return /** @type {HTMLInputElement} */ (find(selector, this.#root));
  }
}

/** @param {string} words Whatever their case and accents. */
function searchable(words) {
  return words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
