// The Hardword page: types a row locally, and sends it whole.

import { find, text } from "../lib/dom.js";
import { describeRow, drawBoards, drawDraft, drawKeys } from "./boards.js";
import { mount as mountCoach } from "./coach.js";
import { Draft } from "./draft.js";
import { Session } from "./session.js";

/** @param {HTMLElement} root */
export function mount(root) {
  let draft = new Draft(0);
  let draftFor = "";

  /**
   * @param {HardwordView} view
   * @param {HardwordView | null} before
   */
  async function draw(view, before) {
    // A look at the rules and back keeps what was typed.
    if (draftFor !== `${view.id}/${view.turn}`) draft = new Draft(view.length);
    draftFor = `${view.id}/${view.turn}`;

    drawStatus(root, view);
    find("#announcement", root).textContent = before ? describeMove(view) : "";
    session.say(view.note ?? "");
    const flipped = drawBoards(root, view, before !== null);
    drawDraft(root, draft);
    if (before) await flipped;
    if (view === session.view) drawKeys(root, view.boards);
  }

  /**
   * @param {string} key
   * @param {HardwordView} view
   */
  function press(key, view) {
    if (key === "Enter") return check(view);
    draft.press(key);
    if (find("#message", root).matches(".refusal")) session.say("");
    drawDraft(root, draft);
  }

  /** @param {HardwordView} view */
  function check({ length }) {
    const word = draft.letters.join("");
    if (word.length === length) return session.move({ word });
    // An empty row is most likely the second half of a double Enter.
    if (word) session.refuse(text("incomplete", { length }));
  }

  /** @type {Session<HardwordView>} */
  const session = new Session(root, { draw, press, summarise, coach: mountCoach(root) });
  find("#boards", root).addEventListener("click", (event) => {
    const tile = /** @type {HTMLElement} */ (event.target);
    if (tile.matches(".draft .tile")) session.press(`Cell${tile.dataset.place}`);
  });
  session.begin();
}

/** @type {import("./share.js").Summarise<HardwordView>} */
export function summarise({ status, turn, tries, hard, boards, length }, squares) {
  /** @param {Row | undefined} row A board that was solved earlier has none. */
  function rowOfSquares(row) {
    return row ? row.marks.map((mark) => squares[mark]).join("") : "⬜".repeat(length);
  }

  const grids = [];
  for (let first = 0; first < boards.length; first += 2) {
    const pair = boards.slice(first, first + 2);
    const height = Math.max(...pair.map((board) => board.rows.length));
    const lines = [];
    for (let row = 0; row < height; row += 1) {
      lines.push(pair.map((board) => rowOfSquares(board.rows[row])).join(" "));
    }
    grids.push(lines.join("\n"));
  }
  const taken = status === "won" ? turn : "X";
  return { score: `${taken}/${tries}${hard ? "*" : ""}`, grid: grids.join("\n\n") };
}

/**
 * @param {HTMLElement} root
 * @param {HardwordView} view
 */
function drawStatus(root, view) {
  const setup = [text("letters", { count: view.length })];
  if (view.hard) setup.push(text("hard"));
  const turn = view.status === "playing" ? view.turn + 1 : view.turn;
  find("#setup", root).textContent = setup.join(" · ");
  find("#progress", root).textContent = text("progress", { turn, tries: view.tries });
  find("#hint", root).textContent = view.hint;
  find("#hint", root).hidden = !view.hint;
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
