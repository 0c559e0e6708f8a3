// The form that begins a match: its game, its teams and how many words.

import { RULES } from "#play/js/rules/registry.js";
import { onSubmit } from "#web/js/action.js";
import { find, findAll, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";

/**
 * @param {HTMLFormElement} form
 * @param {Entry[]} entries
 * @param {(kind: string, teams: string[], count: number, studies: boolean) => unknown} start
 * @returns {(kind: string, teams: string[]) => void} Fills it in.
 */
export function mount(form, entries, start) {
  const names = /** @type {HTMLInputElement[]} */ (findAll("[name=team]", form));
  const choice = (/** @type {string} */ name) =>
    /** @type {RadioNodeList} */ (form.elements.namedItem(name));

  /** One class needs no name. */
  function namesInUse() {
    const count = Number(choice("teams").value);
    return count > 1 ? names.slice(0, count) : [];
  }

  function showWhatApplies() {
    const count = entries.filter((entry) => !RULES[choice("kind").value].fits(entry)).length;
    const warning = `${text("hardwordRule")} ${text("playedAsForca", { count })}`;
    find("#played-as-forca", form).textContent = count > 0 ? warning : "";
    for (const field of names) {
      /** @type {HTMLElement} */ (field.parentElement).hidden = !namesInUse().includes(field);
    }
  }

  form.addEventListener("change", showWhatApplies);
  const wordCount = /** @type {HTMLInputElement} */ (find("[name=count]", form));
  wordCount.max = String(entries.length);
  wordCount.value = wordCount.max;
  onSubmit(form, (fields) => {
    const teams = namesInUse().map((field) => field.value.trim() || field.placeholder);
    if (new Set(teams).size < teams.length) throw new Refusal(text("sameNames"));
    const players = teams.length > 0 ? teams : [text("wholeClass")];
    return start(choice("kind").value, players, wordCount.valueAsNumber, fields.has("study"));
  });
  return (kind, teams) => {
    choice("kind").value = kind;
    choice("teams").value = String(Math.max(1, teams.length));
    if (teams.length > 1) for (const [place, team] of teams.entries()) names[place].value = team;
    showWhatApplies();
  };
}
