// Which guesses are known words. See site/dictionaries.py for the format.

import { foldCharacter } from "#play/js/rules/letters.js";
import { download } from "./site.js";

/**
 * @param {number} length
 * @param {string} language Tried first, since languages differ in their accents.
 * @returns {Promise<Speller>}
 */
export async function spellerFor(length, language) {
  const graphs = await download("dictionaries", `${length}.json`, readGraphs);
  return (letters) => spell(graphs, letters, language);
}

/** @param {string} file */
export function readGraphs(file) {
  const graphs = JSON.parse(file);
  for (const language of Object.keys(graphs)) graphs[language] = graphs[language].split(" ");
  return graphs;
}

/**
 * @param {Record<string, string[]>} graphs
 * @param {string} letters
 * @param {string} language
 */
export function spell(graphs, letters, language) {
  for (const nodes of [graphs[language], ...Object.values(graphs)]) {
    const word = follow(nodes, nodes.length - 1, letters);
    if (word !== null) return word;
  }
  return null;
}

/**
 * The spelling of `letters` on a path from a node. Several of its letters may fold alike.
 * @param {string[]} nodes
 * @param {number} number
 * @param {string} letters
 * @returns {string | null}
 */
function follow(nodes, number, letters) {
  if (letters === "") return "";
  for (const [, letter, next] of nodes[number].matchAll(/(.)([0-9a-z]*)/g)) {
    if (foldCharacter(letter) !== letters[0]) continue;
    const rest = follow(nodes, next ? Number.parseInt(next, 36) : number - 1, letters.slice(1));
    if (rest !== null) return letter + rest;
  }
  return null;
}
