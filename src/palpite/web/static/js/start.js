// The ways to start a game: the start screen's form, a friend's secret, and playing again.

import { find, findAll, onSubmit } from "./dom.js";

/** @type {HTMLFormElement} */
const form = find("#order");
/** @type {HTMLDialogElement} */
const duel = find("#duel");
/** @type {HTMLDialogElement} */
const abandon = find("#abandon");
/** @type {HTMLInputElement[]} */
const fields = findAll("[name]", form);
const memory = `choices:${location.pathname}`;

/** @param {import("./session.js").Session<any>} session */
export function offerGames(session) {
  recallChoices();
  form.addEventListener("change", rememberChoices);
  form.addEventListener("submit", rememberChoices);
  onSubmit(form, () => session.start(order()));

  /** @type {HTMLFormElement} */
  const duelForm = find("form", duel);
  duel.addEventListener("close", () => duelForm.reset());
  onSubmit(duelForm, async (typed) => {
    const { kind, hard } = order();
    await session.start({ kind, hard, ...Object.fromEntries(typed) });
  });

  function playAgain() {
    abandon.close();
    if (session.view.mode === "friend") duel.showModal();
    else session.start(order()).catch((error) => session.refuse(error.message));
  }
  find("#again").addEventListener("click", playAgain);
  find(".primary", abandon).addEventListener("click", playAgain);
  find("#restart").addEventListener("click", () => {
    if (session.view.turn) abandon.showModal();
    else playAgain();
  });
}

/** @returns {Record<string, string | number | boolean>} */
function order() {
  const chosen = fields.filter((field) => field.value);
  return Object.fromEntries(
    chosen.map(({ name, type, value, checked }) => [
      name,
      type === "checkbox" ? checked : Number(value) || value,
    ]),
  );
}

function rememberChoices() {
  try {
    localStorage.setItem(memory, JSON.stringify(order()));
  } catch {} // Storage may be blocked or full, and the game works without it.
}

function recallChoices() {
  try {
    const choices = JSON.parse(localStorage.getItem(memory) ?? "{}");
    for (const field of fields.filter(({ name }) => name in choices)) {
      if (field.type === "checkbox") field.checked = choices[field.name];
      else field.value = choices[field.name];
    }
  } catch {}
}
