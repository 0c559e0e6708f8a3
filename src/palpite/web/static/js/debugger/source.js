// Changing the source, with each breakpoint staying on its own instruction.

import { project, view } from "./model.js";

const NEIGHBOURS = [-3, -2, -1, 1, 2, 3];

/** @param {MainFile & {edited?: boolean}} file */
export function takeMain({ name, source, isUtf8 = false, image, edited = false }) {
  Object.assign(project, { name, isUtf8, image, edited });
  view.problems = [];
  changeSource(source);
}

/** @param {string} source */
export function changeSource(source) {
  const [before, after] = [project.source.split("\n"), source.split("\n")];
  const moved = project.lines.map((line) => placeAfter(line - 1, before, after) + 1);
  project.lines = [...new Set(moved)].filter(Boolean);
  project.source = source;
  view.notice = "";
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
  const splitOrJoined = index === head && head < after.length - tail;
  return best < 0 && splitOrJoined ? head : best;
}
