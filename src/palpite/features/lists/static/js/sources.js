// Where the rows of a list or of a roll come from: the box, or a file.

import { explain, oneAtATime, onTap } from "#web/js/action.js";
import { find, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";

/**
 * @callback Reader With an empty separator or no shape, it works that out.
 * @param {string} title
 * @param {string | Blob} source
 * @param {string} separator
 * @param {string} [shape]
 * @returns {Promise<Part>}
 */

/**
 * @typedef {object} Editor What the sources ask of the editor.
 * @property {() => (part: Part) => void} adder Its result adds to the list that is open now, and
 *   does nothing once another has been opened.
 * @property {(...what: Parameters<Reader>) => Promise<Part | null>} read
 */

/**
 * @param {HTMLElement} root
 * @param {Editor} editor
 */
export function mount(root, editor) {
  const box = /** @type {HTMLTextAreaElement} */ (find("#list-text", root));
  const picker = /** @type {HTMLInputElement} */ (find("#list-file", root));
  const report = (/** @type {string} */ reason) => find("#list-problem").replaceChildren(reason);
  const enqueue = oneAtATime();

  /** @param {() => Promise<Part | null>} read One at a time, so that no text is added twice. */
  function inTurn(read) {
    const add = editor.adder();
    return enqueue(async () => {
      report("");
      root.setAttribute("aria-busy", "true");
      const part = await read().finally(() => root.removeAttribute("aria-busy"));
      if (part) add(part);
    });
  }

  async function readTyped() {
    const typed = box.value;
    if (!typed.trim()) return null;
    const part = await readPasted(typed);
    box.value = box.value.replace(typed, ""); // More may have been typed meanwhile.
    return part;
  }

  /** @param {string} pasted */
  function readPasted(pasted) {
    requireRoom(new Blob([pasted]));
    return editor.read(text("pasted"), pasted, "");
  }

  /** @param {File} file */
  async function readFile(file) {
    requireRoom(file);
    // Read now and once: a file that has changed on disk would fail every retry.
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Refusal(text("fileChanged"));
    });
    return editor.read(file.name, new Blob([bytes]), "");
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
    if (wasPasted && isAList) inTurn(readTyped).catch((error) => explain(error, report));
  });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    inTurn(() => readFile(file))
      .catch((error) => explain(error, report))
      .finally(() => {
        picker.value = ""; // So that choosing the same file again is a change.
      });
  });
  onTap(root, "#add-typed", () => (box.value.trim() ? inTurn(readTyped) : box.focus()), report);
  return {
    inTurn,
    report,
    /** Waits for what is being read, and adds what is in the box. */
    addTyped: () => inTurn(readTyped),
    /** @param {string} pasted */
    addPasted: (pasted) => inTurn(async () => readPasted(pasted)),
  };
}
