// The list editor. Each paste or file is read once, into a table of its own.

import { ask, explain, onTap } from "#web/js/action.js";
import { element, find, showChildren, text } from "#web/js/dom.js";
import { screenChanged } from "#web/js/double-tap-guard.js";
import { Refusal } from "#web/js/refusal.js";
import { drawNote, needsALook, notesOn } from "./notes.js";
import { addRow, cellsOf, partOfEntries } from "./parts.js";
import { readFromStock, readPart, readPartOrExport } from "./reading.js";
import { mount as mountSources } from "./sources.js";
import { PartTable } from "./table.js";
import { judge, playable } from "./validation.js";

const TYPING_PAUSE_MS = 300;
const ROWS_WORTH_A_FILTER = 10;

export class ListEditor {
  #root;
  #listener;
  #kind = "";
  #sources;
  #openings = 0;
  /** @type {PartTable[]} */
  #tables = [];
  /** @type {Map<EditedRow, import("./validation.js").Judged>} */
  #judged = new Map();
  /** @type {EditedRow[]} Those that gave the entries, when they were last asked for. */
  #finished = [];
  #changes = 0;
  #pause = 0;

  /**
   * @param {HTMLElement} page It holds `list_editor.html`.
   * @param {{changed: () => void, judged: () => void}} listener
   */
  constructor(page, listener) {
    this.#root = find("#list-editor", page);
    this.#listener = listener;
    this.#sources = mountSources(find("#list-sources", page), {
      adder: () => {
        const opening = this.#openings;
        return (part) => opening === this.#openings && this.#add(part);
      },
      read: readPartOrExport,
    });
    this.#field("#list-text").addEventListener("input", listener.changed);
    find("#list-filter", page).addEventListener("input", () => this.#filter());
    find("#list-filter", page).addEventListener("keydown", (event) => {
      if (event.key === "Enter") event.preventDefault(); // It must not send the form.
    });
    onTap(this.#root, "#add-stock", () => this.#addStock(), this.#sources.report);
    onTap(this.#root, "#start-table", () => {
      const part = partOfEntries("", []);
      const row = addRow(part);
      this.#add(part).goTo(row);
    });
  }

  /** @returns {Draft} */
  get draft() {
    return { parts: this.#parts, typed: this.#field("#list-text").value };
  }

  /** How many of the words the chosen game cannot take. */
  get unfitCount() {
    return playable(this.#judged).filter(({ kinds }) => !kinds.includes(this.#kind)).length;
  }

  /**
   * @param {Draft} draft
   * @param {boolean} keepsPlace For when it is what was on the screen, saved as one table.
   */
  show({ parts, typed }, keepsPlace) {
    const restorePlace = keepsPlace ? this.#notePlace(parts[0]) : null;
    this.#openings += 1;
    this.#field("#list-text").value = typed;
    find("#list-problem").textContent = "";
    if (!keepsPlace) this.#clearFilter();
    this.#tables = parts.map((part) => this.#tableOf(part));
    this.#drawTables();
    restorePlace?.();
    this.#judgeSoon(0);
  }

  /** @param {string} kind A row says if this game cannot take its word. */
  showNotesFor(kind) {
    if (kind === this.#kind) return;
    this.#kind = kind;
    if (this.#judged.size > 0) this.#showVerdicts();
  }

  /** @param {ListSummary[]} summaries The lists that words can be taken from. */
  offerLists(summaries) {
    const options = summaries.map(({ id, name }) =>
      element("option", { value: `list/${id}` }, name),
    );
    showChildren(find("#own-stock", this.#root), options);
    find("#own-stock", this.#root).hidden = options.length === 0;
  }

  /** The entries as they stand, each with the games that can take it. */
  async finish() {
    await this.#sources.addTyped();
    if (this.#parts.some((part) => !part.roles.includes("word"))) {
      throw new Refusal(text("noWordColumn"));
    }
    const judged = await judge(this.#parts);
    const rows = playable(judged);
    this.#finished = rows.map(({ row }) => row);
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

  /**
   * @param {Part} saved It has a row for each of `#finished`.
   * @returns {() => void} Shows the same rows in it, with the one at the top still there.
   */
  #notePlace(saved) {
    const scroller = find("#list-parts", this.#root);
    const lines = new Map(this.#tables.flatMap((table) => [...table.lines]));
    const shown = this.#finished.flatMap((row, place) => {
      const top = lines.get(row)?.getBoundingClientRect().top;
      return top === undefined ? [] : [{ row: saved.rows[place], top }];
    });
    const edge = scroller.getBoundingClientRect().top;
    const anchor = shown.find(({ top }) => top >= edge);
    const wasScrolled = scroller.scrollTop > 0;
    return () => {
      const [table] = this.#tables;
      table.keepShowing(shown.map(({ row }) => row));
      const line = anchor && table.lines.get(anchor.row);
      if (!line || !wasScrolled) return;
      const below = line.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
      scroller.scrollTop += below - (anchor.top - edge);
    };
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
    find("#more-words", this.#root).setAttribute("open", "");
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
      annotate: (line, row) => showChildren(find(".notes", line), this.#notesOn(row).map(drawNote)),
      remove: (table) => this.#remove(table),
      read: readPart,
      shows: (row) => this.#passesFilter(row),
    });
  }

  #drawTables() {
    find("#list-parts").replaceChildren(...this.#tables.map((table) => table.element));
    const isFilled = this.#tables.length > 0;
    this.#root.dataset.filled = String(isFilled);
    // Folded away, it leaves the things to do with the list in sight.
    const isInUse = !isFilled || this.#field("#list-text").value !== "";
    find("#more-words", this.#root).toggleAttribute("open", isInUse);
    this.#filter();
  }

  /** @param {number} pauseMs */
  #changed(pauseMs) {
    this.#judgeSoon(pauseMs);
    this.#listener.changed();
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
    this.#showVerdicts();
    this.#listener.judged();
  }

  #showVerdicts() {
    const judged = this.#judged;
    for (const table of this.#tables) table.drawNotes();
    const count = playable(judged).length;
    const toLookAt = [...judged.keys()].filter((row) => needsALook(this.#notesOn(row))).length;
    const summary = [text("wordCount", { count })];
    if (toLookAt > 0) summary.push(text("toLookAt", { count: toLookAt }));
    find("#list-summary").textContent = summary.join(" ");
    const isInUse = this.#field("#only-notes").checked || this.#field("#find-row").value !== "";
    find("#list-filter").hidden = judged.size <= ROWS_WORTH_A_FILTER && !isInUse;
  }

  /** @param {EditedRow} row */
  #notesOn(row) {
    return notesOn(this.#judged.get(row), this.#kind);
  }

  /** @param {EditedRow} row */
  #passesFilter(row) {
    if (this.#field("#only-notes").checked && !needsALook(this.#notesOn(row))) return false;
    const sought = this.#field("#find-row").value;
    return sought === "" || searchable(row.cells.join(" ")).includes(searchable(sought));
  }

  #filter() {
    if (this.#field("#only-notes").checked) find("#list-filter").hidden = false;
    for (const table of this.#tables) table.filter();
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
