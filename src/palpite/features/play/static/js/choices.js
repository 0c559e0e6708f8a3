// The start screen's form, whose choices this browser remembers.

import { dataIn, element, find, findAll } from "#web/js/dom.js";
import { recall, remember } from "#web/js/storage.js";

/** @typedef {Record<string, string | number | boolean | undefined>} Choices */

/** @param {HTMLFormElement} form */
export function mount(form) {
  const kind = String(new FormData(form).get("kind"));
  const key = `choices:/${kind}`;
  const page = String(form.dataset.language);
  /** @type {Record<string, Record<string, number[]>>} The lengths, by language and topic. */
  const offers = dataIn("#offers", form);
  /** @type {HTMLInputElement[]} */
  const fields = findAll("[name]", form);
  /** @type {HTMLSelectElement} */
  const topic = find("[name=topic]", form);
  /** @type {HTMLSelectElement} */
  const length = find("[name=length]", form);
  const anyLength = [...length.options].filter((option) => option.value === "");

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

  /** @returns {Wanted} The form as a request for a game. */
  function wanted() {
    const [, list_id] = topic.value.split("/");
    if (!list_id) return { ...chosen(), kind };
    return { ...chosen(), kind, topic: undefined, length: undefined, list_id };
  }

  /** @param {number} preferred A length, or 0 for any. */
  function offerWhatThereIs(preferred) {
    const lengthsOf = offers[String(chosen().language ?? page)];
    for (const option of topic.options) {
      option.disabled = anyLength.length === 0 && lengthsOf[option.value]?.length === 0;
    }
    if (topic.selectedOptions[0].disabled) topic.value = "computing";
    const lengths = lengthsOf[topic.value] ?? lengthsOf.computing;
    length.replaceChildren(...anyLength, ...lengths.map((n) => element("option", {}, String(n))));
    const fallback = anyLength.length > 0 ? "" : nearest(lengths, preferred);
    length.value = String(lengths.includes(preferred) ? preferred : fallback);
    // A player's own list has the lengths and the language that it has.
    for (const field of fields) {
      if (field.name === "length" || field.name === "language") {
        field.disabled = topic.value.startsWith("own/");
      }
    }
  }

  function changed() {
    offerWhatThereIs(Number(length.value));
    remember(key, { ...chosen(), page });
  }

  /** @param {string} [id] By default, the latest list's. */
  function ownList(id = "") {
    return [...topic.options].find(({ value }) => value.startsWith(`own/${id}`))?.value;
  }

  /**
   * @param {string} id
   * @returns {Wanted} If there is no such list, the backend says so.
   */
  function chooseOwnList(id) {
    topic.value = ownList(id) ?? topic.value;
    changed();
    return { ...wanted(), topic: undefined, length: undefined, board_count: 1, list_id: id };
  }

  /** @param {boolean} hard */
  function chooseHard(hard) {
    fillIn(fields, { hard });
    changed();
  }

  /** @type {Choices} */
  const recalled = recall(key, {});
  // The words follow the page into another language.
  if (recalled.page && recalled.page !== page) recalled.language = page;
  if (recalled.topic === "own") recalled.topic = ownList(); // The first release stores no id.
  fillIn(fields, recalled);
  offerWhatThereIs(Number(recalled.length ?? form.dataset.defaultLength));
  changed();
  form.addEventListener("change", changed);
  return { wanted, chooseOwnList, chooseHard };
}

/**
 * @param {number[]} numbers
 * @param {number} target
 */
function nearest(numbers, target) {
  const [best] = [...numbers].sort((a, b) => Math.abs(a - target) - Math.abs(b - target));
  return best;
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
