// A pasted or uploaded word list, and the preview of how the server reads it.

import { explain, onTap } from "../lib/action.js";
import { request } from "../lib/api.js";
import { element, find, text } from "../lib/dom.js";
import { Refusal } from "../lib/refusal.js";
import { recall, remember } from "../lib/storage.js";

const TYPING_PAUSE_MS = 350;
const CARRIED_KEY = "palpite:typed list";

/** @param {HTMLFormElement} root The form that holds the templates' `list_input`. */
export function mount(root) {
  /** @type {HTMLTextAreaElement} */
  const pasted = find("#list-text", root);
  /** @type {HTMLInputElement} */
  const picker = find("#list-file", root);
  /** @type {HTMLInputElement} */
  const separator = find("#separator input", root);
  const problem = find(".problem", root);

  /** @type {Preview | null} */
  let preview = null;
  /** @type {Record<string, string> | null} Null leaves the columns to the server. */
  let columns = null;
  let asked = 0;
  let pause = 0;

  pasted.addEventListener("input", () => {
    picker.value = "";
    if (!pasted.value) columns = null;
    clearTimeout(pause);
    pause = setTimeout(showPreview, TYPING_PAUSE_MS);
  });
  picker.addEventListener("change", () => {
    columns = null;
    showPreview();
  });
  root.addEventListener("change", ({ target }) => {
    const choseGame = /** @type {HTMLInputElement} */ (target).name === "kind";
    if (choseGame && preview) drawRows(root, preview);
  });
  separator.addEventListener("input", showPreview);
  onTap(root, "#swap", () => {
    const swapped = {
      word_column: String(preview?.hint_column),
      hint_column: String(preview?.word_column),
    };
    columns = columns ? null : swapped;
    return showPreview();
  });
  // What was typed outlives a switch of language.
  find("#language").addEventListener("click", () => remember(CARRIED_KEY, pasted.value));
  pasted.value = recall(CARRIED_KEY, "") || pasted.value;
  remember(CARRIED_KEY, "");
  if (pasted.value) showPreview();

  /** The list as a route takes it: its bytes, and the layout that the user chose. */
  async function list() {
    const source = picker.files?.[0] ?? new Blob([pasted.value]);
    if (!source.size) throw new Refusal(text("noList"));
    // A server that refuses mid-upload looks to the browser like a dropped network.
    if (source.size > Number(picker.dataset.maxBytes)) throw new Refusal(text("listTooLarge"));
    const query = new URLSearchParams(columns ?? {});
    if (separator.value) query.set("separator", separator.value);
    // Read now: a file that has changed on disk would fail every retry.
    const bytes = await source.arrayBuffer().catch(() => {
      throw new Refusal(text("fileChanged"));
    });
    return { query, file: new Blob([bytes]) };
  }

  /** @returns {Promise<Preview>} */
  async function read() {
    const { query, file } = await list();
    return request("POST", `/lists/preview?${query}`, file);
  }

  async function showPreview() {
    asked += 1;
    const number = asked;
    try {
      const answer = await read();
      if (number !== asked) return;
      preview = answer;
      problem.textContent = "";
      drawPreview(root, answer, separator.value !== "");
    } catch (error) {
      if (number !== asked) return;
      // The controls stay if they may be the cause.
      find("#preview", root).hidden = !columns && !separator.value;
      explain(error, (message) => problem.replaceChildren(message));
    }
  }

  /** @param {[string, string][]} rows Words with their hints. Those in the box are left out. */
  function addLines(rows) {
    if (picker.files?.length && preview) {
      // The box takes the file's place, so it must start with the file's words.
      pasted.value = preview.entries.map((entry) => `${entry.word}\t${clueOf(entry)}`).join("\n");
      columns = null;
      separator.value = "";
    }
    const between = pasted.value.includes("\t") ? "\t" : ";";
    const lines = rows.map((row) => row.join(between));
    const fresh = lines.filter((line) => !pasted.value.includes(line));
    pasted.value = [pasted.value.trimEnd(), ...fresh].join("\n").trimStart();
    pasted.dispatchEvent(new Event("input"));
  }

  return { list, read, addLines };
}

/** @param {Entry} entry */
function clueOf({ hint, topic }) {
  return hint ?? topic ?? "";
}

/**
 * @param {HTMLFormElement} root
 * @param {Preview} preview
 * @param {boolean} hasSeparator
 */
function drawPreview(root, preview, hasSeparator) {
  const { count, skipped_count, skipped, warnings, hint_column } = preview;
  const remarks = [
    ...warnings.map((warning) => warning.message),
    ...skipped.map((row) => text("skippedRow", row)),
  ];
  const summary = text("listSummary", { count, skipped: skipped_count });
  find("#preview", root).hidden = false;
  find("#preview-summary", root).textContent = summary;
  find("#separator", root).hidden = remarks.length === 0 && !hasSeparator;
  find("#swap", root).hidden = !hint_column;
  find("#preview-remarks", root).replaceChildren(...remarks.map((line) => element("li", {}, line)));
  drawRows(root, preview);
}

/**
 * @param {HTMLFormElement} root
 * @param {Preview} preview
 */
function drawRows(root, { entries }) {
  const chosen = new FormData(root).get("kind");
  const rows = entries.map((entry) => {
    const name = element("th", { scope: "row" }, entry.word);
    // Forca takes every word, and stands in for a game that cannot.
    const onlyForca = chosen ? !entry.kinds.includes(String(chosen)) : entry.kinds.length === 1;
    if (onlyForca) name.append(element("small", {}, text("forcaOnly")));
    return element("tr", {}, name, element("td", {}, clueOf(entry)));
  });
  find("#preview-rows", root).replaceChildren(...rows);
}
