// The roll's editor. A paste or a file takes the place of the saved roll's table until it is saved.

import { drawNote } from "#lists/js/notes.js";
import { addRow } from "#lists/js/parts.js";
import { mount as mountSources } from "#lists/js/sources.js";
import { PartTable } from "#lists/js/table.js";
import { ask, explain, lockDuring, onTap } from "#web/js/action.js";
import { dataIn, element, find, showChildren, text } from "#web/js/dom.js";
import { screenChanged } from "#web/js/double-tap-guard.js";
import { Refusal } from "#web/js/refusal.js";
import { Changes } from "./changes.js";
import {
  earlierOf,
  nearMissesCount,
  partsOf,
  pupilsOf,
  readPart,
  review,
  rowsOf,
  strikeRepeats,
} from "./roll.js";

const TYPING_PAUSE_MS = 300;
const FIRST_ROWS = 60; // So that a whole class shows.

export class RollEditor {
  #root;
  #draft;
  #onChange;
  #sources;
  #changes;
  /** @type {PartTable[]} */
  #tables = [];
  /** @type {RollReview} */
  #reviewed = { earlier: new Map(), verdicts: new Map(), kept: [] };
  #reviews = 0;
  /** @type {Part[]} */
  #partsSeen = [];
  #pause = 0;
  /** @type {Record<string, string>} By id, what each taps. */
  #namesakes = dataIn("#namesakes");

  /**
   * @param {HTMLElement} form It holds the templates' `roll_editor`.
   * @param {RollDraft} draft
   * @param {() => void} onChange
   */
  constructor(form, draft, onChange) {
    this.#root = find("#roll-editor", form);
    this.#draft = draft;
    this.#onChange = onChange;
    const adder = () => (/** @type {Part} */ part) => this.#add(part);
    this.#sources = mountSources(find("#list-sources", form), { adder, read: this.#read });
    this.#changes = new Changes(find("#roll-changes", form), {
      changed: () => this.#changed(0),
      keep: (ids, areKept) => {
        const others = this.#draft.keptIds.filter((id) => !ids.includes(id));
        this.#draft.keptIds = areKept ? [...others, ...ids] : others;
        this.#changed(0);
      },
    });
    this.#box.addEventListener("input", onChange);
    onTap(this.#root, "#start-table", () => {
      addRow(this.#draft.own);
      this.#drawTables();
      this.#tables[0].goTo(this.#draft.own.rows[0]);
    });
    this.show(draft);
  }

  /** @returns {RollDraft} */
  get draft() {
    return { ...this.#draft, typed: this.#box.value };
  }

  /** @param {RollDraft} draft */
  show(draft) {
    this.#draft = draft;
    this.#box.value = draft.typed;
    const earlier = new Map(earlierOf(draft).map((pupil) => [pupil.id, pupil]));
    this.#reviewed = { earlier, verdicts: new Map(), kept: [] };
    this.#drawTables();
    this.#drawCount();
    if (draft.pasted.length > 0 || draft.own.isEdited) this.#review().catch(explain);
  }

  /**
   * The records to save, or null if the teacher would rather check a doubt. It refuses while there
   * is something that they have not seen.
   */
  async finish() {
    const [seen, shown] = [this.#partsSeen, this.#reviewed.verdicts];
    await lockDuring(this.#root, this.#sources.addTyped());
    const { own, pasted, saved } = this.#draft;
    if (pasted.some((part) => !part.roles.includes("name"))) {
      throw new Refusal(text("noNameColumn"));
    }
    const reviewed = await lockDuring(this.#root, this.#review());
    const unseen = pasted.filter((part) => !seen.includes(part));
    const hasUnseenMove = [...reviewed.verdicts].some(
      ([row, { was }]) => row.id && was !== row.id && was !== shown.get(row)?.was,
    );
    if (hasUnseenMove || unseen.some((part) => own.rows.length > 0 || hasSurprises(part))) {
      throw new Refusal(text("lookFirst"));
    }
    this.#requireSettled(reviewed);
    const doubts = pasted.flatMap((part) => part.doubts ?? []);
    const question = /** @type {HTMLDialogElement} */ (find("#confirm-doubts"));
    find("ul", question).replaceChildren(...doubts.map((doubt) => element("li", {}, doubt)));
    return doubts.length === 0 || (await ask(question)) ? pupilsOf(reviewed, saved) : null;
  }

  /** @param {RollReview} reviewed */
  #requireSettled({ verdicts, kept }) {
    if (verdicts.size + kept.length === 0) throw new Refusal(text("noStudents"));
    for (const [row, { problem }] of verdicts) {
      if (!problem) continue;
      this.#tables.find((table) => table.part.rows.includes(row))?.goTo(row);
      throw new Refusal(problem);
    }
    if ([...verdicts.values()].some((verdict) => verdict.is_doubtful)) {
      find("[data-group=doubtful] select", this.#root).focus();
      throw new Refusal(text("doubtsLeft"));
    }
  }

  get #box() {
    return /** @type {HTMLTextAreaElement} */ (find("#list-text", this.#root));
  }

  /** @type {import("#lists/js/sources.js").Reader} A second paste may be a next page or a new try. */
  #read = async (title, source, separator) => {
    const part = await readPart(title, source, separator);
    if (this.#draft.pasted.length === 0) return part;
    const question = /** @type {HTMLDialogElement} */ (find("#second-paste"));
    if (await ask(question)) this.#draft.pasted = [];
    else if (question.returnValue !== "add") throw new Refusal(text("notAdded"));
    strikeRepeats(part, this.#draft.pasted, text("repeated"));
    return part;
  };

  /** @param {Part} part */
  #add(part) {
    this.#draft.pasted.push(part);
    this.#draft.keptIds = [];
    this.#drawTables();
    this.#onChange();
    screenChanged();
    const showResult = () => {
      if (this.#root.querySelector("td :focus")) return; // The teacher is typing already.
      const changes = find("#roll-changes", this.#root);
      const heading = find(
        "h2",
        changes.hidden ? this.#tables[this.#tables.length - 1].element : changes,
      );
      heading.focus();
      heading.scrollIntoView({ block: "start" });
    };
    this.#review().then(showResult, explain);
  }

  #drawTables() {
    const parts = partsOf(this.#draft).filter((part) => part.rows.length > 0);
    this.#tables = parts.map((part) => this.#tableOf(part));
    find("#list-parts", this.#root).replaceChildren(...this.#tables.map((table) => table.element));
    this.#root.dataset.filled = String(parts.length > 0);
  }

  /** @param {Part} part */
  #tableOf(part) {
    const table = new PartTable(part, {
      changed: () => {
        // A table that is read again has a new part.
        if (this.#draft.pasted.length > 0)
          this.#draft.pasted = this.#tables.map((each) => each.part);
        this.#changed(TYPING_PAUSE_MS);
      },
      addPasted: (pasted) => this.#sources.addPasted(pasted).catch(explain),
      annotate: (line, row) => this.#annotate(line, row),
      shows: () => true,
      remove: (removed) => {
        this.#draft.pasted = this.#draft.pasted.filter((other) => other !== removed.part);
        this.#draft.keptIds = [];
        this.#drawTables();
        this.#changed(0);
        this.#box.focus();
      },
      read: readPart,
      firstRows: FIRST_ROWS,
    });
    table.element.classList.toggle("saved", part === this.#draft.own);
    find("tbody", table.element).addEventListener("input", (event) => {
      const field = /** @type {Element} */ (event.target);
      if (!field.matches("[data-role=name] > *")) return;
      // What the teacher answered was about the name that it had.
      /** @type {RollRow} */ (table.rowAt(field)).was = undefined;
      if (part === this.#draft.own) this.#draft.keptIds = [];
      this.#onChange();
    });
    find("tbody", table.element).addEventListener("change", (event) => {
      const tick = /** @type {HTMLInputElement} */ (event.target);
      if (tick.type !== "checkbox") return;
      /** @type {RollRow} */ (table.rowAt(tick)).nearMissesCount = tick.checked;
      table.part.isEdited = true;
      this.#onChange();
    });
    return table;
  }

  /**
   * @param {Element} line
   * @param {RollRow} row
   */
  #annotate(line, row) {
    const tick = /** @type {HTMLInputElement} */ (find(".tick input", line));
    tick.checked = nearMissesCount(this.#reviewed, row);
    const [role, number] = [
      find(".tick", line).textContent,
      line.getAttribute("data-number") ?? "",
    ];
    tick.setAttribute("aria-label", text("cell", { role, number }));
    showChildren(find(".notes", line), this.#notesOn(row).map(drawNote));
  }

  /**
   * @param {RollRow} row
   * @returns {import("#lists/js/notes.js").Note[]}
   */
  #notesOn(row) {
    if (row.isRemoved && row.leftOut) return [{ text: row.leftOut, weight: "doubt" }];
    if (row.isRemoved) return row.id ? [{ text: text("hidden"), weight: "fact" }] : [];
    const verdict = this.#reviewed.verdicts.get(row);
    if (verdict?.problem) return [{ text: verdict.problem, weight: "problem" }];
    const name = this.#namesakes[row.id ?? ""];
    if (!(verdict ? verdict.has_namesake : name)) return [];
    const taps = name ? `${text("taps", { name })}. ` : "";
    return [{ text: taps + text("namesake"), weight: "fact" }];
  }

  /** @param {number} pauseMs */
  #changed(pauseMs) {
    this.#reviews += 1;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#review().catch(explain), pauseMs);
    this.#onChange();
  }

  async #review() {
    clearTimeout(this.#pause);
    this.#reviews += 1;
    const turn = this.#reviews;
    const reviewed = await review(this.#draft);
    if (turn === this.#reviews) {
      this.#reviewed = reviewed;
      this.#partsSeen = [...this.#draft.pasted];
      for (const table of this.#tables) table.drawNotes();
      this.#changes.draw(reviewed, this.#draft.pasted.length > 0);
      this.#drawCount(reviewed.verdicts.size + reviewed.kept.length);
    }
    return reviewed;
  }

  #drawCount(count = this.#draft.saved.roll.length) {
    const leftOut = this.#draft.pasted.flatMap(rowsOf).filter((row) => row.isRemoved).length;
    const said = [text("studentCount", { count })];
    if (leftOut > 0) said.push(text("leftOutCount", { count: leftOut }));
    find("#roll-count").textContent = said.join(" ");
  }
}

/** @param {Part} part */
function hasSurprises(part) {
  return part.remarks.length > 0 || part.rows.some((row) => row.isRemoved);
}
