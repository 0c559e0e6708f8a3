// A pasted or uploaded word list, and the preview of how the server reads it.

import { request } from "../lib/api.js";
import { element, find, text } from "../lib/dom.js";

const MAX_BYTES = 10_000_000;
const TYPING_PAUSE_MS = 350;

/** @type {HTMLTextAreaElement} */
const pasted = find("#list-text");
/** @type {HTMLInputElement} */
const picker = find("#list-file");
/** @type {HTMLInputElement} */
const separator = find("#separator input");
const problem = find(".problem", pasted.form ?? document);

/** @type {Preview | null} */
let preview = null;
let columns = "";
let asked = 0;
let pause = 0;

pasted.addEventListener("input", () => {
  picker.value = "";
  if (!pasted.value) columns = "";
  clearTimeout(pause);
  pause = setTimeout(showPreview, TYPING_PAUSE_MS);
});
picker.addEventListener("change", () => {
  columns = "";
  showPreview();
});
separator.addEventListener("input", showPreview);
find("#swap").addEventListener("click", () => {
  const swapped = `word_column=${preview?.hint_column}&hint_column=${preview?.word_column}`;
  columns = columns ? "" : swapped;
  showPreview();
});

if (pasted.value) showPreview();

/** @param {[string, string][]} rows Words with their hints; those already in the box are left out. */
export function addLines(rows) {
  if (picker.files?.length && preview) {
    // The box takes the file's place, so it must start with the file's words.
    pasted.value = preview.entries.map((e) => `${e.word}\t${e.hint ?? e.topic ?? ""}`).join("\n");
    columns = separator.value = "";
  }
  const between = pasted.value.includes("\t") ? "\t" : ";";
  const lines = rows.map((row) => row.join(between)).filter((line) => !pasted.value.includes(line));
  pasted.value = [pasted.value.trimEnd(), ...lines].join("\n").trimStart();
  pasted.dispatchEvent(new Event("input"));
}

/**
 * Send the list, with the columns chosen, to a route that answers with its preview.
 * @param {string} path
 * @returns {Promise<Preview>}
 */
export async function sendList(path) {
  const list = picker.files?.[0] ?? new Blob([pasted.value]);
  if (!list.size) throw new Error(text("noList"));
  // A server that refuses mid-upload looks to the browser like a dropped network.
  if (list.size > MAX_BYTES) throw new Error(text("listTooLarge"));
  // Read now: a file that has changed on disk would fail every retry.
  const cut = separator.value && `&separator=${encodeURIComponent(separator.value)}`;
  return request(`${path}?${columns}${cut}`, new Blob([await list.arrayBuffer()]));
}

async function showPreview() {
  const mine = ++asked;
  const read = await sendList("/lists/preview").catch((error) => /** @type {Error} */ (error));
  if (mine !== asked) return;
  const failed = read instanceof Error;
  problem.textContent = failed ? read.message : "";
  find("#preview").hidden = failed && !columns && !separator.value;
  if (failed) return;
  preview = read;
  draw(read);
}

/** @param {Preview} read */
function draw({ count, skipped_count, entries, skipped, warnings, hint_column }) {
  find("#preview-summary").textContent = text("listSummary", { count, skipped: skipped_count });
  find("#separator").hidden = !(warnings.length || skipped.length || separator.value);
  find("#swap").hidden = !hint_column;
  const remarks = [
    ...warnings.map((w) => w.message),
    ...skipped.map((row) => text("skippedRow", row)),
  ];
  find("#preview-remarks").replaceChildren(...remarks.map((remark) => element("li", {}, remark)));
  find("#preview-rows").replaceChildren(
    ...entries.map(({ word, hint, topic, hardword }) => {
      const note = hardword ? "" : element("small", { class: "forca-only" }, text("forcaOnly"));
      const name = element("th", { scope: "row" }, word, note);
      return element("tr", {}, name, element("td", {}, hint ?? topic ?? ""));
    }),
  );
}
