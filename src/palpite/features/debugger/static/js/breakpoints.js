// Breakpoints and watchpoints: setting them, judging them, and keeping them on their instructions.

import { text } from "#web/js/dom.js";
import { changed, MEMORY_SIZE, notify, program, project, VISOR, view } from "./model.js";
import { evaluate, hex, nameOf } from "./values.js";

const KEYBOARD_DATA = 0xffdb;
const NEIGHBOURS = [-3, -2, -1, 1, 2, 3];

/** @type {{source: string, lines: number[], found: number[]} | null} */
let saved = null;

/**
 * @param {PointList} list
 * @param {Point} point
 */
export function hasPoint(list, point) {
  return /** @type {Point[]} */ (project[list]).includes(point);
}

/**
 * @param {PointList} list
 * @param {Point} point
 * @param {boolean} [isWanted] By default it is toggled.
 */
export function setPoint(list, point, isWanted = !hasPoint(list, point)) {
  const others = project[list].filter((other) => other !== point);
  Object.assign(project, { [list]: isWanted ? [...others, point] : others });
  notify(isWanted ? whyItNeverFires(list, point) : "");
  changed("points");
}

/** @param {number} line A label or a comment passes its breakpoint to the next instruction. */
export function toggleLine(line) {
  const staysPut = view.build !== "built" || hasPoint("lines", line);
  const target = staysPut ? line : (instructionFrom(line) ?? line);
  setPoint("lines", target);
  return target;
}

/** @param {number} line Gives the first line with an instruction, from this one on. */
function instructionFrom(line) {
  return [...program.byLine.values()].find((row) => row.isCode && row.line >= line)?.line;
}

/**
 * @param {PointList} list
 * @param {Point} point
 * @returns {string} Empty if it may fire.
 */
export function whyItNeverFires(list, point) {
  if (view.build !== "built") return "";
  if (list === "lines") return instructionFrom(Number(point)) ? "" : text("noCodeBelow", { point });
  const address = list === "watched" ? evaluate(String(point)) : Number(point);
  if (Number.isNaN(address)) return text("unknownName", { point });
  const place = watchName(address);
  if (list === "addresses") {
    return program.byAddress.get(address)?.isCode ? "" : text("notCode", { place });
  }
  if (address === KEYBOARD_DATA) return text("keyboardWrites", { place });
  const covers = (/** @type {ListedRow} */ row) =>
    row.address <= address && address < row.address + row.size;
  const row = [...program.byAddress.values()].find(covers);
  return row?.isCode ? text("watchesCode", { place }) : "";
}

/** @param {number} address A watchpoint is kept by name, so that it moves with its variable. */
export function watchName(address) {
  return nameOf(address) || `h${hex(address)}`;
}

/**
 * Every watched byte. A variable's name stands for all of it.
 * @returns {Set<number>}
 */
export function watchedAddresses() {
  const sizes = new Map(program.variables.map(([name, , size]) => [name, size]));
  sizes.set("VISOR", MEMORY_SIZE - VISOR).set("IVET", 2);
  const addresses = project.watched.flatMap((name) => {
    const start = evaluate(name);
    return Array.from({ length: sizes.get(name) ?? 1 }, (_, offset) => start + offset);
  });
  return new Set(addresses.filter((address) => address >= 0 && address < MEMORY_SIZE));
}

/**
 * Where these lines went, for those that are still there.
 * @param {number[]} lines
 * @param {string} oldSource
 * @param {string} newSource
 */
export function findLines(lines, oldSource, newSource) {
  if (!lines.length) return [];
  const [before, after] = [oldSource.split("\n"), newSource.split("\n")];
  return [...new Set(lines.map((line) => placeAfter(line - 1, before, after) + 1))].filter(Boolean);
}

/**
 * The breakpoints of a followed file that was saved. An editor empties a file and then writes it,
 * so if the last copy is only the start of this one, they are sought from the copy before it.
 * @param {string} source
 */
export function linesInSavedFile(source) {
  const goesOn =
    source.startsWith(project.source) && String(project.lines) === String(saved?.found);
  const before = saved && goesOn ? saved : project;
  const found = findLines(before.lines, before.source, source);
  saved = { source: before.source, lines: before.lines, found };
  return found;
}

/**
 * Where a line went, or -1 if it was deleted.
 * @param {number} index
 * @param {string[]} before
 * @param {string[]} after
 */
function placeAfter(index, before, after) {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (index < head) return index;
  if (index >= before.length - tail) return index + after.length - before.length;

  /** @param {string[]} lines */
  const hasItOnce = (lines) => lines.filter((line) => line === before[index]).length === 1;
  if (hasItOnce(before) && hasItOnce(after)) return after.indexOf(before[index]);

  // A saved file may differ in many places. The likeliest line has the same text and neighbours.
  let [best, bestScore] = [-1, 0];
  for (let place = head; place < after.length - tail; place++) {
    const same = (/** @type {number} */ offset) =>
      before[index + offset]?.trim() === after[place + offset]?.trim();
    const rewritten = place === index && before.length === after.length;
    if (!same(0) && !rewritten && !(same(-1) && same(1))) continue;
    const nearness = 1 / (2 + Math.abs(place - index));
    const score = (same(0) ? 3 : 0) + NEIGHBOURS.filter(same).length + nearness;
    if (score > bestScore) [best, bestScore] = [place, score];
  }
  return best;
}
