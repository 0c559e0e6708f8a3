// The game and its options, which the projector, homework and a room share. They are remembered.

import { find, findAll, text } from "#web/js/dom.js";
import { recall, remember } from "#web/js/storage.js";

const KEY = "palpite:activity options";
const USUAL = {
  kind: "forca",
  picture: "gallows",
  show_hints: true,
  recall: false,
  study: true,
  max_grade: "",
};

export class GameOptions {
  chosen = { ...USUAL };
  #root;
  #list;

  /**
   * @param {HTMLElement} page
   * @param {import("#lists/js/open-list.js").OpenList} list
   */
  constructor(page, list) {
    this.#root = find("#uses", page);
    this.#list = list;
    const kept = recall(KEY, USUAL);
    // The release stored the number 10 when nobody had chosen it. A choice is kept as text.
    this.show({ ...kept, max_grade: typeof kept.max_grade === "string" ? kept.max_grade : "" });
    list.onChange(() => this.#countUnfit());
    this.#root.addEventListener("input", (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      if (!(field.name in USUAL) || !field.validity.valid) return;
      this.show({ [field.name]: field.type === "checkbox" ? field.checked : field.value });
      remember(KEY, this.chosen);
    });
  }

  /** @param {Partial<typeof USUAL>} changes */
  show(changes) {
    this.chosen = { ...this.chosen, ...changes };
    for (const name of /** @type {(keyof typeof USUAL)[]} */ (Object.keys(USUAL))) {
      for (const field of /** @type {HTMLInputElement[]} */ (
        findAll(`[name=${name}]`, this.#root)
      )) {
        showIn(field, this.chosen[name]);
      }
    }
    const hints = find("#hint-choice", this.#root);
    hints.hidden = !hints.dataset.kinds?.split(" ").includes(this.chosen.kind);
    this.#list.editor.showNotesFor(this.chosen.kind);
    this.#countUnfit();
  }

  #countUnfit() {
    const count = this.#list.editor.unfitCount;
    find("#played-as-forca", this.#root).textContent = count
      ? text("playedAsForca", { count })
      : "";
  }
}

/**
 * @param {HTMLInputElement} field
 * @param {string | boolean} value
 */
function showIn(field, value) {
  if (typeof value === "boolean") field.checked = value;
  else if (field.type === "radio") field.checked = field.value === value;
  else if (field.value !== value) field.value = value;
}
