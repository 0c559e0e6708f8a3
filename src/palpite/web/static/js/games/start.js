// The ways to start a game: the start screen's form, a friend's secret, and playing again.

import { request } from "../lib/api.js";
import { find, findAll, onSubmit } from "../lib/dom.js";

/** @type {Record<string, number>} */
const BOARDS = { dueto: 2, quarteto: 4 };

/** @type {HTMLFormElement} */
const form = find("#order");
/** @type {HTMLDialogElement} */
const duel = find("#duel");
/** @type {HTMLDialogElement} */
const abandon = find("#abandon");
/** @type {HTMLInputElement[]} */
const fields = findAll("[name]", form);
/** @type {HTMLSelectElement} */
const topic = find("[name=topic]");
const memory = `choices:${location.pathname}`;

/** @param {import("./session.js").Session<any>} session */
export function offerGames(session) {
  recallChoices();
  disableUnused();
  form.addEventListener("change", disableUnused);
  form.addEventListener("change", rememberChoices);
  form.addEventListener("submit", rememberChoices);
  onSubmit(form, () => session.start(order()));

  /** @type {HTMLFormElement} */
  const duelForm = find("form", duel);
  duel.addEventListener("close", () => duelForm.reset());
  onSubmit(duelForm, async (typed, button) => {
    const { kind, hard } = choices();
    const secret = { kind, hard, ...Object.fromEntries(typed) };
    if (!button?.hasAttribute("value")) return session.start(secret);
    location.assign(`/challenge/${(await request("/challenges", secret)).id}`);
    duel.close();
  });

  function playAgain() {
    abandon.close();
    const { mode, puzzle, kind, hard } = session.view;
    const alike = mode === "practice" ? order() : { kind, hard };
    if (mode === "friend") duel.showModal();
    else
      session
        .start({ ...alike, board_count: BOARDS[puzzle] })
        .catch((error) => session.refuse(error.message));
  }
  find("#again").addEventListener("click", playAgain);
  find(".primary", abandon).addEventListener("click", playAgain);
  find("#restart").addEventListener("click", () => {
    if (session.view.turn) abandon.showModal();
    else playAgain();
  });
}

/**
 * The game that an address such as `#day/dueto/today` or `#own` asks for, if any.
 * @param {string} hash
 */
export function orderInHash(hash) {
  const [name, puzzle, day] = hash.split("/");
  const { kind, hard } = choices();
  if (name === "#day") return { kind, hard, day, board_count: BOARDS[puzzle] };
  if (name !== "#own") return null;
  topic.value = "own";
  form.dispatchEvent(new Event("change"));
  return { ...order(), board_count: 1 };
}

function order() {
  if (topic.value !== "own") return choices();
  return { ...choices(), topic: undefined, length: undefined, own_list: true };
}

/** A player's own list has the lengths and the language that it has. */
function disableUnused() {
  for (const field of fields.filter(({ name }) => name === "length" || name === "language")) {
    field.disabled = topic.value === "own";
  }
}

/** @returns {Record<string, string | number | boolean>} */
function choices() {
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
    localStorage.setItem(memory, JSON.stringify(choices()));
  } catch {} // Storage may be blocked or full, and the game works without it.
}

function recallChoices() {
  try {
    const recalled = JSON.parse(localStorage.getItem(memory) ?? "{}");
    for (const field of fields.filter(({ name }) => name in recalled)) {
      const usual = field.value;
      if (field.type === "checkbox") field.checked = recalled[field.name];
      else field.value = recalled[field.name];
      field.value ||= usual; // The option may be gone, as an erased list is.
    }
  } catch {}
}
