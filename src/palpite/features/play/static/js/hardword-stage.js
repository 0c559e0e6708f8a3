// Hardword on the screen: it types a row locally, and sends it whole.

import { find, findAll, measure, text } from "#web/js/dom.js";
import { recall, remember } from "#web/js/storage.js";
import { describeRow, drawBoards, drawDraft, drawKeys } from "./boards.js";
import { Draft } from "./draft.js";
import { refuse, say } from "./message.js";

const DRAFT_KEY = "palpite:draft";

/** @type {Stage<HardwordView>} */
export function mount(root, move) {
  // What was typed outlives a look at the rules, a reload and a switch of language.
  const kept = recall(DRAFT_KEY, { row: "", draft: {} });
  let typed = { row: kept.row, draft: Object.assign(new Draft(0), kept.draft) };
  /** @type {HardwordView} */
  let latest;

  /**
   * @param {HardwordView} view
   * @param {HardwordView | null} before
   */
  async function draw(view, before) {
    latest = view;
    // On the site, a day keeps its id when an update gives it a word of another length.
    const row = `${view.id}/${view.turn}/${view.length}`;
    if (typed.row !== row) typed = { row, draft: new Draft(view.length) };

    drawStatus(root, view);
    find("#announcement", root).textContent = before ? describeMove(view) : "";
    say(root, view.note ?? "");
    const flipped = drawBoards(root, view, before !== null);
    drawDraft(root, typed.draft);
    if (before) await flipped;
    if (view === latest) drawKeys(root, view.boards);
  }

  /**
   * @param {string} key
   * @param {HardwordView} view
   */
  function press(key, view) {
    if (key === "Enter") return check(view);
    typed.draft.press(key);
    remember(DRAFT_KEY, typed);
    if (find("#message", root).matches(".refusal")) say(root, "");
    drawDraft(root, typed.draft);
    root.querySelector(".draft")?.scrollIntoView({ block: "nearest" }); // Boards may scroll.
  }

  /** @param {HardwordView} view */
  function check({ length }) {
    const word = typed.draft.letters.join("");
    if (word.length === length) return move({ word });
    // An empty row is most likely the second half of a double Enter.
    if (word) refuse(root, text("incomplete", { length }));
  }

  measure(find(".frame", root));
  return { draw, press };
}

/**
 * @param {HTMLElement} root
 * @param {HardwordView} view
 */
function drawStatus(root, view) {
  const setup = [text("letters", { count: view.length })];
  const mayChange = Boolean(view.day) && view.turn === 0;
  if (view.hard && !mayChange) setup.push(text("hard"));
  for (const label of findAll("#hard-day", root)) {
    label.hidden = !mayChange;
    /** @type {HTMLInputElement} */ (find("input", label)).checked = view.hard;
  }
  const turn = view.status === "playing" ? view.turn + 1 : view.turn;
  find("#setup", root).textContent = setup.join(" · ");
  find("#progress", root).textContent = text("progress", { turn, tries: view.tries });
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
