// The Hardword page: types a row locally, and sends it whole.

import { describeRow, drawBoards, drawDraft, drawKeys } from "./boards.js";
import { find, text } from "../lib/dom.js";
import { Draft } from "./draft.js";
import { Session } from "./session.js";

let draft = new Draft(0);
let draftFor = "";

/** @type {Session<HardwordView>} */
const session = new Session({ draw, press });

find("#boards").addEventListener("click", (event) => {
  const tile = /** @type {HTMLElement} */ (event.target);
  if (tile.matches(".draft .tile")) session.press(`Cell${tile.dataset.place}`);
});
session.begin();

/**
 * @param {HardwordView} view
 * @param {HardwordView | null} before
 */
async function draw(view, before) {
  // A look at the rules and back keeps what was typed.
  if (draftFor !== `${view.id}/${view.turn}`) draft = new Draft(view.length);
  draftFor = `${view.id}/${view.turn}`;

  const setup = [text("letters", { count: view.length }), view.hard && text("hard")];
  const turn = view.status === "playing" ? view.turn + 1 : view.turn;
  find("#setup").textContent = setup.filter(Boolean).join(" · ");
  find("#progress").textContent = text("progress", { turn, tries: view.tries });
  find("#hint").textContent = view.hint;
  find("#hint").hidden = !view.hint;
  find("#announcement").textContent = before ? describeMove(view) : "";
  session.say(view.note ?? "");

  const flipped = drawBoards(view, before !== null);
  drawDraft(draft);
  if (before) await flipped;
  if (view === session.view) drawKeys(view.boards);
}

/**
 * @param {string} key
 * @param {HardwordView} view
 */
function press(key, view) {
  if (key === "Enter") return check(view);
  if (key === "Backspace" || key === "Delete") draft.erase();
  else if (key === "ArrowLeft") draft.shift(-1);
  else if (key === "ArrowRight") draft.shift(1);
  else if (key.startsWith("Cell")) draft.cursor = Number(key.slice("Cell".length));
  else if (/^[A-Z]$/.test(key)) draft.type(key);
  if (find("#message").matches(".refusal")) session.say("");
  drawDraft(draft);
}

/** @param {HardwordView} view */
function check({ length }) {
  const word = draft.letters.join("");
  if (word.length === length) return session.move({ word });
  // An empty row is most likely the second half of a double Enter.
  if (word) session.refuse(text("incomplete", { length }));
}

/** @param {HardwordView} view */
function describeMove({ boards, turn }) {
  const results = boards.map((board, index) => {
    const row = board.rows[turn - 1];
    const name = boards.length > 1 ? `${text("board", { number: index + 1 })}, ` : "";
    return row ? `${name}${describeRow(row)}. ` : "";
  });
  return results.join("").trim();
}
