// Who stays, who looks renamed, who is new and who is gone, where the teacher can overrule it.

import { onTap } from "#web/js/action.js";
import { dataIn, element, find, findAll, showChildren, text } from "#web/js/dom.js";

// Each line has a menu of those who are gone, so a wrong class's thousand would stall the page.
const LINES_SHOWN = 60;

export class Changes {
  #root;
  /** @type {RollRow[]} A menu names its row by its place here. */
  #rows = [];
  /** @type {Pupil[]} */
  #gone = [];
  /** @type {Record<string, string>} By id, what each taps. */
  #namesakes = dataIn("#namesakes");

  /**
   * @param {HTMLElement} root
   * @param {object} editor
   * @param {() => void} editor.changed
   * @param {(ids: string[], areKept: boolean) => void} editor.keep
   */
  constructor(root, { changed, keep }) {
    this.#root = root;
    root.addEventListener("change", (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      if (field.type === "checkbox") return keep([field.value], field.checked);
      // Two rows cannot be one student.
      for (const row of this.#rows) if (field.value && row.was === field.value) row.was = undefined;
      this.#rows[Number(field.dataset.row)].was = field.value;
      changed();
    });
    const goneIds = () => this.#gone.map(({ id }) => id);
    onTap(root, "#keep-all", () => keep(goneIds(), true));
  }

  /**
   * @param {RollReview} reviewed
   * @param {boolean} isPasted Otherwise only the rows that may be another student show.
   */
  draw({ earlier, verdicts, kept }, isPasted) {
    const focused = document.activeElement?.id;
    const matched = new Set([...verdicts.values()].map(({ was }) => was));
    const keptIds = new Set(kept.map(({ was }) => was));
    this.#rows = [...verdicts.keys()];
    this.#gone = [...earlier.values()].filter(({ id, removed }) => !matched.has(id) && !removed);

    /** @type {Record<string, RollRow[]>} */
    const groups = { doubtful: [], renamed: [], back: [], new: [], staying: [] };
    const offered = new Map([...earlier].filter(([id]) => !keptIds.has(id)));
    for (const [row, verdict] of verdicts) {
      const isAsTyped = !verdict.is_doubtful && verdict.was === (row.id ?? null);
      const isShown = isPasted || !isAsTyped || row.was !== undefined;
      const group = groupOf(verdict, earlier.get(verdict.was ?? ""));
      if (isShown) groups[group].push(row);
      const isSettled = !isShown || (isPasted && group === "staying" && !row.was);
      if (isSettled) offered.delete(verdict.was ?? "");
    }
    for (const [group, rows] of Object.entries(groups)) {
      this.#drawGroup(group, rows, (row) => {
        const verdict = /** @type {RollVerdict} */ (verdicts.get(row));
        const was = earlier.get(verdict.was ?? "");
        if (was && !offered.has(was.id)) return this.#stays(verdict, was);
        return this.#menu(row, verdict, [...offered.values()]);
      });
    }
    this.#drawGroup("gone", this.#gone, (pupil) => this.#tick(pupil, keptIds.has(pupil.id)));
    if (!isPasted && groups.staying.length > 0)
      find("details", this.#root).setAttribute("open", "");
    const isEmpty = findAll("[data-group]", this.#root).every((group) => group.hidden);
    this.#root.hidden = earlier.size === 0 || isEmpty;
    // A line that was settled has moved to another group.
    if (focused?.startsWith("change-"))
      document.getElementById(focused)?.focus({ preventScroll: true });
  }

  /**
   * @template T
   * @param {string} name
   * @param {T[]} items
   * @param {(item: T) => Node | string} draw
   */
  #drawGroup(name, items, draw) {
    const group = find(`[data-group=${name}]`, this.#root);
    group.hidden = items.length === 0;
    find("h3", group).textContent = text(`group-${name}`, { count: items.length });
    const lines = items.slice(0, LINES_SHOWN).map((item) => element("li", {}, draw(item)));
    const count = items.length - lines.length;
    if (count > 0) lines.push(element("li", {}, text("andMore", { count })));
    showChildren(find("ul", group), lines);
  }

  /**
   * @param {RollRow} row
   * @param {RollVerdict} verdict
   * @param {Pupil[]} offered
   */
  #menu(row, verdict, offered) {
    const likeliestFirst = [
      ...offered.filter(({ id }) => id === verdict.was),
      ...offered.filter(({ id }) => id !== verdict.was),
    ];
    const chosen = verdict.is_doubtful ? null : (verdict.was ?? "");
    const option = (/** @type {string} */ value, /** @type {string} */ label) =>
      element("option", value === chosen ? { value, selected: "" } : { value }, label);
    const options = [
      option("", text("isNew")),
      ...likeliestFirst.map((pupil) => option(pupil.id, this.#was(pupil))),
    ];
    if (chosen === null) {
      const question = `${this.#was(likeliestFirst[0])}? ${text("choose")}`;
      options.unshift(element("option", { selected: "", disabled: "" }, question));
    }
    if (options.length === 1) return described(verdict);
    const place = String(this.#rows.indexOf(row));
    const menu = element("select", { id: `change-${place}`, "data-row": place }, ...options);
    return element("label", { class: "who" }, element("span", {}, described(verdict)), menu);
  }

  /**
   * @param {RollVerdict} verdict
   * @param {Pupil} was
   */
  #stays(verdict, was) {
    const now = described(verdict);
    return now === described(was) ? now : `${now} (${this.#was(was)})`;
  }

  /**
   * @param {Pupil} pupil
   * @param {boolean} isKept
   */
  #tick(pupil, isKept) {
    const box = element("input", { id: `change-${pupil.id}`, type: "checkbox", value: pupil.id });
    box.toggleAttribute("checked", isKept);
    return element("label", { class: "check" }, box, text("keep", { student: described(pupil) }));
  }

  /** @param {Pupil} pupil */
  #was(pupil) {
    const name = this.#namesakes[pupil.id] ?? pupil.name;
    const hasDetails = pupil.email || pupil.number;
    return text("was", { student: hasDetails ? described(pupil) : name });
  }
}

/**
 * @param {RollVerdict} verdict
 * @param {Pupil | undefined} was
 */
function groupOf(verdict, was) {
  if (!was) return "new";
  if (verdict.is_doubtful) return "doubtful";
  if (was.removed) return "back";
  return was.name.toLowerCase() === verdict.name.toLowerCase() ? "staying" : "renamed";
}

/** @param {Pupil | RollVerdict} student */
function described({ name, email, number }) {
  return [name, email, number].filter(Boolean).join(" · ");
}
