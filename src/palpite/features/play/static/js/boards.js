// Drawing Hardword's boards and the marks on its keys.

import { element, find, findAll, showChildren, text } from "#web/js/dom.js";
import { letterKeys } from "#web/js/keyboard.js";
import { labelsOf } from "./labels.js";

const TURN_MS = 420;

/**
 * @param {HTMLElement} root
 * @param {HardwordView} view
 * @param {boolean} flip Whether to turn the newest row's tiles over.
 * @returns {Promise<unknown>} Settles once they have turned.
 */
export function drawBoards(root, view, flip) {
  const boards = find("#boards", root);
  const { length, tries } = view;
  const turns = flip && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const [name, value] of Object.entries({ length, tries, count: view.boards.length })) {
    boards.style.setProperty(`--${name}`, String(value));
  }
  find("#play-screen", root).dataset.boards = String(view.boards.length);
  const labels = labelsOf(view);
  boards.classList.toggle("labelled", labels.length > 0);
  while (boards.children.length > view.boards.length) boards.lastElementChild?.remove();
  for (const [index, board] of view.boards.entries()) {
    const label = text("board", { number: index + 1 });
    if (!boards.children[index])
      boards.append(element("div", { role: "group", "aria-label": label }));
    const rows = Array.from({ length: tries }, (_, turn) => {
      const row = board.rows[turn];
      if (row) return playedRow(row, turns && turn === view.turn - 1);
      return emptyRow(length, turn === view.turn && !board.solved && view.status === "playing");
    });
    boards.children[index].className = board.solved ? "board solved" : "board";
    // Styling all rows anew would delay the flip.
    showChildren(boards.children[index], [...labels.slice(index, index + 1), ...rows]);
  }
  const unturned = findAll(".unturned", boards);
  return Promise.allSettled(
    unturned.map((tile, index) => turnOver(tile, (index % length) / length)),
  );
}

/**
 * Only the transform is animated, which a slow phone leaves to its graphics chip.
 * @param {HTMLElement} tile
 * @param {number} lateness From 0, for the first tile of a row, to 1.
 */
async function turnOver(tile, lateness) {
  const toItsEdge = { transform: ["none", "rotateX(90deg)"] };
  const duration = TURN_MS / 2;
  if (lateness > 0) await new Promise((begin) => setTimeout(begin, lateness * TURN_MS));
  await tile.animate(toItsEdge, { duration, easing: "ease-in" }).finished;
  tile.classList.remove("unturned");
  await tile.animate(toItsEdge, { duration, easing: "ease-in", direction: "reverse" }).finished;
}

/**
 * @param {HTMLElement} root
 * @param {import("./draft.js").Draft} draft
 */
export function drawDraft(root, { letters, cursor }) {
  const spelt = letters.map((letter) => letter || text("blank")).join(", ");
  for (const row of findAll(".draft", root)) {
    row.setAttribute("aria-label", text("typed", { letters: spelt }));
    findAll(".tile", row).forEach((tile, place) => {
      tile.textContent = letters[place];
      tile.classList.toggle("cursor", place === cursor);
    });
  }
}

/**
 * @param {HTMLElement} root
 * @param {Board[]} boards
 */
export function drawKeys(root, boards) {
  for (const [letter, key] of letterKeys(root)) {
    key.replaceChildren(letter);
    key.classList.remove("patched");
    key.removeAttribute("data-state");
    key.removeAttribute("aria-label");
    if (!boards.some((board) => board.keys[letter])) continue;
    // A solved board has nothing more to ask of any letter.
    const done = boards.map((board) => board.solved && boards.length > 1);
    const marks = boards.map((board, index) => (done[index] ? "absent" : board.keys[letter]));
    key.setAttribute("aria-label", `${letter}: ${marks.map((mark) => text(mark)).join(", ")}`);
    if (boards.length === 1 || marks.every((mark) => mark === "absent")) {
      key.dataset.state = marks[0];
    } else {
      const patches = marks.map((mark) => element("i", { "data-mark": mark }));
      key.classList.add("patched");
      key.append(element("span", { class: "patches" }, ...patches));
    }
  }
}

/** @param {Row} row */
export function describeRow({ word, marks }) {
  return `${word}: ${marks.map((mark, place) => `${word[place]} ${text(mark)}`).join(", ")}`;
}

/**
 * @param {Row} row
 * @param {boolean} flip
 */
function playedRow(row, flip) {
  const tiles = row.marks.map((mark, place) =>
    element("span", { class: flip ? "tile unturned" : "tile", "data-mark": mark }, row.word[place]),
  );
  const attributes = { class: "row played", role: "img", "aria-label": describeRow(row) };
  return element("div", attributes, ...tiles);
}

/**
 * @param {number} length
 * @param {boolean} current
 */
function emptyRow(length, current) {
  const tiles = Array.from({ length }, (_, place) =>
    element("span", { class: "tile", ...(current && { "data-key": `Cell${place}` }) }),
  );
  return current
    ? element("div", { class: "row draft", role: "img" }, ...tiles)
    : element("div", { class: "row", "aria-hidden": "true" }, ...tiles);
}
