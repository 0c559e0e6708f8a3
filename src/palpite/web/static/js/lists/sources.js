// Where rows come from: the box, a file, the glossary and the player's other lists.

import { lists } from "../homes/lists.js";
import { explain, onTap } from "../lib/action.js";
import { find, text } from "../lib/dom.js";
import { Refusal } from "../lib/refusal.js";
import { partOfEntries, partOfTable } from "./parts.js";

/**
 * @param {string} title
 * @param {string | Blob} source
 * @param {string} [separator]
 * @returns {Promise<Part>}
 */
export async function readPart(title, source, separator = "") {
  const table = await lists.read(new Blob([source]), separator);
  const remarks = [
    ...table.warnings.map(({ code, message }) => ({
      text: message,
      isAboutColumns: code.endsWith("_columns"),
    })),
    ...table.skipped.map((row) => ({ text: text("skippedRow", row) })),
  ];
  return { ...partOfTable(title, table, remarks), source, separator };
}

/**
 * @param {HTMLElement} root
 * @param {{add: (part: Part) => void, has: (word: string) => boolean}} editor
 * @returns {() => Promise<void>} Waits for what is being read, and adds what is in the box.
 */
export function mount(root, editor) {
  const box = /** @type {HTMLTextAreaElement} */ (find("#list-text", root));
  const picker = /** @type {HTMLInputElement} */ (find("#list-file", root));
  const stock = /** @type {HTMLSelectElement} */ (find("#list-stock", root));
  const report = (/** @type {string} */ reason) => find("#list-problem").replaceChildren(reason);
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();

  /** @param {() => Promise<unknown>} work One at a time, so that no text is added twice. */
  function inTurn(work) {
    const done = latest.then(async () => {
      report("");
      root.setAttribute("aria-busy", "true");
      await work().finally(() => root.removeAttribute("aria-busy"));
    });
    latest = Promise.allSettled([done]);
    return done;
  }

  async function addTyped() {
    const typed = box.value;
    if (!typed.trim()) return;
    requireRoom(new Blob([typed]));
    const part = await readPart(text("pasted"), typed);
    box.value = box.value.replace(typed, ""); // More may have been typed meanwhile.
    editor.add(part);
  }

  /** @param {File} file */
  async function addFile(file) {
    requireRoom(file);
    // Read now and once: a file that has changed on disk would fail every retry.
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Refusal(text("fileChanged"));
    });
    editor.add(await readPart(file.name, new Blob([bytes])));
  }

  async function addFromStock() {
    const [from, name] = stock.value.split("/");
    if (!from) throw new Refusal(text("chooseFirst"));
    const title = stock.selectedOptions[0].text;
    if (from === "list") return editor.add(partOfEntries(title, (await lists.get(name)).entries));
    const sample = await lists.sampleGlossary(name);
    const fresh = sample.filter(({ word }) => !editor.has(word));
    if (fresh.length === 0) throw new Refusal(text("nothingNew"));
    const entries = fresh.map(({ word, hint }) => ({ word, hint }));
    editor.add(partOfEntries(title, entries));
  }

  /** @param {Blob} file A server that refuses mid-upload looks like a dropped network. */
  function requireRoom(file) {
    if (file.size > Number(picker.dataset.maxBytes)) throw new Refusal(text("listTooLarge"));
  }

  box.addEventListener("input", (event) => {
    report("");
    const wasPasted = /^insertFrom(Paste|Drop)/.test(/** @type {InputEvent} */ (event).inputType);
    // One line may be only a piece of what is being typed.
    const isAList = /\S\s*[\n\t]\s*\S/.test(box.value);
    if (wasPasted && isAList) inTurn(addTyped).catch((error) => explain(error, report));
  });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    inTurn(() => addFile(file))
      .catch((error) => explain(error, report))
      .finally(() => {
        picker.value = ""; // So that choosing the same file again is a change.
      });
  });
  onTap(root, "#add-typed", () => (box.value.trim() ? inTurn(addTyped) : box.focus()), report);
  onTap(root, "#add-stock", () => inTurn(addFromStock), report);
  return () => inTurn(addTyped);
}
