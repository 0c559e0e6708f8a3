// One part of a list or of a roll, as a table whose cells and columns' roles can be changed.

import { ask, explain, onTap } from "#web/js/action.js";
import { element, find, findAll, text } from "#web/js/dom.js";
import { addColumn, addRow, bodyOf, bringBack, cellOf, giveRole, isBlank } from "./parts.js";
import { cellsIn, countReplaced, fillIn } from "./pasting.js";
import { drawRemarks } from "./remarks.js";

const FIRST_ROWS = 30;
const MORE_ROWS = 200;
/** @type {Record<string, number>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

/**
 * @typedef {object} Editor What a table asks of the editor that it is in.
 * @property {() => void} changed
 * @property {(pasted: string) => unknown} addPasted
 * @property {(row: EditedRow) => boolean} shows Whether a row passes the filter.
 * @property {(line: Element, row: EditedRow) => void} annotate Writes a row's notes.
 * @property {(table: PartTable) => void} remove
 * @property {import("./sources.js").Reader} read
 * @property {number} [firstRows] How many show before more are asked for.
 */

export class PartTable {
  #editor;
  #limit;
  /** @type {Set<EditedRow>} These show whatever the limit, until the filter changes. */
  #added = new Set();
  /** @type {Map<Element, EditedRow>} By their `<tr>`. */
  #shown = new Map();

  /**
   * @param {Part} part
   * @param {Editor} editor
   */
  constructor(part, editor) {
    this.part = part;
    this.#editor = editor;
    this.#limit = editor.firstRows ?? FIRST_ROWS;
    this.element = copyOf("#part-template");
    this.#listenToPart();
    this.#listenToColumns();
    this.#listenToRows();
    this.draw();
  }

  draw() {
    const { title, roles, source, separator, hasHeader, shape } = this.part;
    this.#find("h2").textContent = title;
    this.#find("table").setAttribute("aria-label", title || text("rows"));
    this.#find(".remarks").replaceChildren(...drawRemarks(this.part));
    this.#find(".shape").hidden = !shape || source === undefined;
    this.#field(".shape select").value = shape ?? "";
    this.#find("details").hidden = separator === undefined;
    this.#find(".separator").hidden = source === undefined;
    this.#field(".separator input").value = separator ?? "";
    this.#field(".has-header").checked = hasHeader;
    for (const button of findAll("[data-adds]", this.element)) {
      button.hidden = roles.some((role) => role === button.dataset.adds);
    }
    this.#find("thead tr").replaceChildren(...roles.map((_, column) => this.#heading(column)));
    this.drawRows();
  }

  /** The `<tr>` of each row that shows. */
  get lines() {
    return new Map([...this.#shown].map(([line, row]) => [row, line]));
  }

  filter() {
    this.#added.clear();
    this.drawRows();
  }

  /** @param {EditedRow[]} rows */
  keepShowing(rows) {
    this.#added = new Set(rows);
    const passing = bodyOf(this.part).filter(this.#editor.shows);
    while (this.#added.has(passing[this.#limit])) this.#limit += 1;
    this.drawRows();
  }

  drawRows() {
    const passing = bodyOf(this.part).filter(this.#editor.shows);
    const wanted = new Set([...passing.slice(0, this.#limit), ...this.#added]);
    this.#shown = new Map();
    for (const [place, row] of bodyOf(this.part).entries()) {
      if (wanted.has(row)) this.#shown.set(this.#line(row, place + 1), row);
    }
    this.#find("tbody").replaceChildren(...this.#shown.keys());
    const count = passing.filter((row) => !wanted.has(row)).length;
    this.#find(".show-more").hidden = count === 0;
    this.#find(".show-more").textContent = text("showMore", { count });
    this.drawNotes();
  }

  drawNotes() {
    for (const [line, row] of this.#shown) this.#editor.annotate(line, row);
  }

  /** @param {EditedRow} row It takes the focus, even if it was too far down to show. */
  goTo(row) {
    this.#added.add(row);
    this.drawRows();
    this.#focus(row, 0);
  }

  /** @param {number} column */
  #heading(column) {
    const { roles, rows, hasHeader } = this.part;
    const fixed = { scope: "col", "data-role": roles[column] };
    if (this.part.hasFixedRoles) return element("th", fixed, text(`role-${roles[column]}`));
    const heading = copyOf("#heading-template");
    heading.dataset.role = roles[column];
    const name = hasHeader ? rows[0].cells[column] : "";
    find("span", heading).textContent = name || text("column", { number: column + 1 });
    const choice = /** @type {HTMLSelectElement} */ (find("select", heading));
    choice.value = roles[column];
    choice.dataset.column = String(column);
    return heading;
  }

  /**
   * @param {EditedRow} row
   * @param {number} number
   */
  #line(row, number) {
    const line = copyOf("#row-template");
    const cells = row.cells.map((cell, column) => {
      const role = this.part.roles[column];
      const label = text("cell", { role: text(`role-${role}`), number });
      const field = element("textarea", { rows: "1", spellcheck: "false" }, cell);
      field.setAttribute("aria-label", label);
      field.dataset.column = String(column);
      if (role === "also") field.setAttribute("placeholder", "a | b");
      // On a phone these wrap away from their headings.
      if (role === "email" || role === "number")
        field.setAttribute("placeholder", text(`role-${role}`));
      // An unseen copy of the text gives the cell its height.
      return element("td", { "data-role": role, "data-text": cell }, field);
    });
    line.prepend(...cells);
    line.dataset.number = String(number);
    showRemoval(line, row);
    return line;
  }

  #listenToPart() {
    this.element.addEventListener("keydown", (event) => {
      // Enter here must not send the form that the table is in.
      const field = /** @type {HTMLElement} */ (event.target);
      if (event.key !== "Enter" || !field.matches("input")) return;
      event.preventDefault();
      field.closest(".separator")?.querySelector("button")?.click();
    });
    onTap(this.element, ".remove-part", async () => {
      const isEmpty = bodyOf(this.part).every((row) => row.isRemoved || isBlank(this.part, row));
      if (isEmpty || (await ask(find("#confirm-remove-part")))) this.#editor.remove(this);
    });
    onTap(this.element, ".separator button", () =>
      this.#readAgain(this.part.isShapeChosen ? this.part.shape : undefined),
    );
    this.#field(".shape select").addEventListener("change", () => {
      this.#readAgain(this.#field(".shape select").value).catch(explain);
    });
    onTap(this.element, "[data-shape]", async ({ dataset }) => {
      if (dataset.shape !== this.part.shape) return this.#readAgain(dataset.shape);
      this.part.otherShape = null;
      this.#redraw();
      this.#field(".shape select").focus();
    });
    onTap(this.element, "[data-brings-back]", ({ dataset }) => {
      const row = bringBack(this.part, Number(dataset.bringsBack));
      this.#rearranged();
      this.goTo(row);
    });
  }

  /** @param {string} [shape] */
  async #readAgain(shape) {
    const { title, source = "", isEdited } = this.part;
    const separator = this.#field(".separator input").value;
    try {
      if (isEdited && !(await ask(find("#confirm-read-again")))) return;
      this.part = await this.#editor.read(title, source, separator, shape);
      this.#redraw();
    } finally {
      this.#field(".shape select").value = this.part.shape ?? "";
    }
  }

  #listenToColumns() {
    this.#find("thead").addEventListener("change", (event) => {
      const { value, dataset } = /** @type {HTMLSelectElement} */ (event.target);
      giveRole(this.part, Number(dataset.column), /** @type {ColumnRole} */ (value));
      // The user has now settled what the reader was unsure of.
      this.part.remarks = this.part.remarks.filter((remark) => !remark.isAboutColumns);
      this.#rearranged();
      this.#find(`select[data-column="${dataset.column}"]`).focus();
    });
    this.#field(".has-header").addEventListener("change", () => {
      this.part.hasHeader = this.#field(".has-header").checked;
      this.#rearranged();
    });
    onTap(this.element, "[data-adds]", ({ dataset }) => {
      addColumn(this.part, /** @type {ColumnRole} */ (dataset.adds));
      this.#rearranged();
      this.#find("thead th:last-child select").focus();
    });
  }

  #listenToRows() {
    const body = this.#find("tbody");
    body.addEventListener("input", (event) => {
      const field = /** @type {HTMLTextAreaElement} */ (event.target);
      const row = this.rowAt(field);
      row.cells[Number(field.dataset.column)] = field.value;
      field.parentElement?.setAttribute("data-text", field.value);
      this.#edited();
    });
    body.addEventListener("paste", (event) => {
      const field = /** @type {HTMLTextAreaElement} */ (event.target);
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (field.readOnly || !/[\t\n]/.test(pasted.trim())) return;
      event.preventDefault(); // It is a piece of a spreadsheet, and not one cell's text.
      this.#paste(field, pasted).catch(explain);
    });
    body.addEventListener("keydown", (event) => this.#press(event));
    onTap(body, ".remove-row", (button) => {
      const row = this.rowAt(button);
      row.isRemoved = !row.isRemoved;
      showRemoval(/** @type {HTMLElement} */ (button.closest("tr")), row);
      this.#edited();
    });
    onTap(body, ".keep-whole", (button) => {
      const row = this.rowAt(button);
      row.finalWord = cellOf(this.part, row, "word");
      button.closest("tr")?.querySelector("textarea")?.focus();
      this.#edited();
    });
    onTap(this.element, ".add-row", () => this.goTo(addRow(this.part)));
    onTap(this.element, ".show-more", () => {
      const before = this.lines;
      this.#showMore();
      const firstNew = [...this.#shown.values()].find((row) => !before.has(row));
      if (firstNew) this.#focus(firstNew, 0);
    });
  }

  #showMore() {
    this.#limit += MORE_ROWS;
    this.drawRows();
  }

  /**
   * @param {HTMLTextAreaElement} field
   * @param {string} pasted Several cells.
   */
  async #paste(field, pasted) {
    const [row, column] = [this.rowAt(field), Number(field.dataset.column)];
    // New rows may be a list in any layout, so the reader takes them.
    const areNewRows = isOfTheMainColumn(field) && isBlank(this.part, row);
    if (areNewRows) return this.#editor.addPasted(pasted.trim());
    const showing = this.#showing().filter((each) => !each.isRemoved);
    const rows = showing.slice(showing.indexOf(row));
    const cells = cellsIn(pasted);
    const { selectionStart, selectionEnd } = field; // The question takes the selection away.
    const count = countReplaced(rows, column, cells);
    const question = /** @type {HTMLDialogElement} */ (find("#confirm-paste"));
    find("p", question).textContent = text("wouldReplace", { count });
    if (count === 0 || (await ask(question))) fillIn(this.part, rows, column, cells);
    else if (question.returnValue !== "one cell") return;
    else {
      field.setRangeText(pasted.trim().replace(/\s+/g, " "), selectionStart, selectionEnd);
      row.cells[column] = field.value;
    }
    this.#rearranged();
    this.#focus(row, column);
  }

  /** The rows that show, or would if more were asked for. */
  #showing() {
    const { lines } = this;
    return bodyOf(this.part).filter((row) => lines.has(row) || this.#editor.shows(row));
  }

  /**
   * @param {EditedRow} row
   * @param {number} column
   */
  #focus(row, column) {
    this.lines.get(row)?.querySelectorAll("textarea")[column].focus();
  }

  /** @param {KeyboardEvent} event As in a spreadsheet. */
  #press(event) {
    const field = /** @type {HTMLElement} */ (event.target);
    if (event.key === "Escape") this.#find(".add-row").focus();
    if (!(event.key in STEPS) || !field.matches("textarea") || event.isComposing) return;
    event.preventDefault();
    const rows = this.#showing();
    const next = rows[rows.indexOf(this.rowAt(field)) + STEPS[event.key]];
    if (!next) return event.key === "Enter" && this.goTo(addRow(this.part));
    if (!this.lines.has(next)) {
      this.#added.add(next);
      this.#showMore();
    }
    this.#focus(next, Number(field.dataset.column));
  }

  #edited() {
    this.part.isEdited = true;
    this.#editor.changed();
  }

  /** Reading the part again would undo this too, and so asks first. */
  #rearranged() {
    this.part.isEdited = true;
    this.#redraw();
  }

  #redraw() {
    this.#editor.changed();
    this.draw();
  }

  /** @param {Element} inside */
  rowAt(inside) {
    return /** @type {EditedRow} */ (
      this.#shown.get(/** @type {Element} */ (inside.closest("tr")))
    );
  }

  /** @param {string} selector */
  #find(selector) {
    return find(selector, this.element);
  }

  /** @param {string} selector */
  #field(selector) {
    return /** @type {HTMLInputElement} */ (this.#find(selector));
  }
}

/**
 * A removed row stays, struck out, so that it can be brought back.
 * @param {HTMLElement} line
 * @param {EditedRow} row
 */
function showRemoval(line, { isRemoved = false }) {
  line.classList.toggle("removed", isRemoved);
  for (const field of line.querySelectorAll("textarea")) field.readOnly = isRemoved;
  const label = text(isRemoved ? "restoreRow" : "removeRow", { number: `${line.dataset.number}` });
  find(".remove-row", line).setAttribute("aria-label", label);
  find(".remove-row", line).title = label;
}

/** @param {Element} field */
function isOfTheMainColumn(field) {
  return field.matches("[data-role=word] > *, [data-role=name] > *");
}

/** @param {string} selector Of a `<template>`. */
function copyOf(selector) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(selector));
  return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
}
