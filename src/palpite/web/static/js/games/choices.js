// The start screen's form, whose choices this browser remembers.

import { find, findAll } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {Record<string, string | number | boolean | undefined>} Choices */

/** @param {HTMLFormElement} form */
export function mount(form) {
  const key = `choices:${location.pathname}`;
  /** @type {HTMLInputElement[]} */
  const fields = findAll("[name]", form);
  /** @type {HTMLSelectElement} */
  const topic = find("[name=topic]", form);

  /** The form as it stands. */
  function chosen() {
    /** @type {Choices} */
    const choices = {};
    for (const { name, type, value, checked } of fields) {
      if (type === "checkbox") choices[name] = checked;
      else if (value) choices[name] = Number(value) || value;
    }
    return choices;
  }

  /** @returns {Choices} The form as a request for a game. */
  function wanted() {
    if (topic.value !== "own") return chosen();
    return { ...chosen(), topic: undefined, length: undefined, own_list: true };
  }

  /** A player's own list has the lengths and the language that it has. */
  function disableUnused() {
    for (const field of fields) {
      if (field.name === "length" || field.name === "language") {
        field.disabled = topic.value === "own";
      }
    }
  }

  function changed() {
    disableUnused();
    remember(key, chosen());
  }

  function chooseOwnList() {
    topic.value = "own";
    changed();
  }

  fillIn(fields, recall(key, {}));
  disableUnused();
  form.addEventListener("change", changed);
  form.addEventListener("submit", changed);
  return { wanted, chooseOwnList };
}

/**
 * @param {HTMLInputElement[]} fields
 * @param {Choices} choices
 */
function fillIn(fields, choices) {
  for (const field of fields) {
    const choice = choices[field.name];
    if (choice === undefined) continue;
    const usual = field.value;
    if (field.type === "checkbox") field.checked = Boolean(choice);
    else field.value = String(choice);
    if (!field.value) field.value = usual; // The option may be gone, as an erased list is.
  }
}
