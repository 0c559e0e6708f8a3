// Reading a list's words: from a paste or a file, the glossary, or another of the player's lists.

import { lists } from "#backend/lists.js";
import { text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { addColumn, partOfEntries, partOfTable } from "./parts.js";

/** @type {import("./sources.js").Reader} */
export async function readPart(title, source, separator, shape) {
  const part = partOfTable(title, await lists.read(source, separator, shape));
  if (part.roles.length === 1) addColumn(part, "hint");
  return { ...part, source, separator, isShapeChosen: Boolean(shape) };
}

/** @type {import("./sources.js").Editor["read"]} Palpite's own export is for transfer.js. */
export async function readPartOrExport(title, source, separator) {
  const start = source instanceof Blob ? await source.slice(0, 100).text() : "";
  if (!/^\s*\{\s*("format":\s*\d+,\s*)?"games":/.test(start))
    return readPart(title, source, separator);
  dispatchEvent(new CustomEvent("export-chosen", { detail: source }));
  return null;
}

/**
 * @param {HTMLSelectElement} stock
 * @param {(word: string) => boolean} has Whether the list has a word already.
 */
export async function readFromStock(stock, has) {
  const [from, name] = stock.value.split("/");
  if (!from) throw new Refusal(text("chooseFirst"));
  const title = stock.selectedOptions[0].text;
  if (from === "list") return partOfEntries(title, (await lists.get(name)).entries);
  const sample = await lists.sampleGlossary(name);
  const fresh = sample.filter(({ word }) => !has(word));
  if (fresh.length === 0) throw new Refusal(text("nothingNew"));
  const entries = fresh.map(({ word, hint }) => ({ word, hint }));
  return partOfEntries(title, entries);
}
