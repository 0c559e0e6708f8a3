// Copying and sending the text of every `.copy-box`.

import { onTap } from "./action.js";
import { find, findAll } from "./dom.js";

/** @param {HTMLElement} root */
export function mount(root) {
  for (const box of findAll(".copy-box", root)) {
    /** @type {HTMLTextAreaElement} */
    const field = find("textarea", box);
    const status = find("[role=status]", box);
    onTap(box, ".copy", async () => {
      const copied = await copy(field);
      status.textContent = String(copied ? status.dataset.copied : status.dataset.failed);
    });
    find(".send", box).hidden = !navigator.share;
    // It is rejected when the user backs out.
    onTap(box, ".send", () => navigator.share?.({ text: field.value }).catch(() => {}));
  }
}

/**
 * In one tap: to a phone's list of apps, or else to the clipboard.
 * @param {string} text
 * @returns {Promise<"offered" | "copied" | "failed">}
 */
export async function passOn(text) {
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      await navigator.share?.({ text });
      return "offered";
    }
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch (error) {
    const backedOut = error instanceof DOMException && error.name === "AbortError";
    return backedOut ? "offered" : "failed";
  }
}

/** @param {HTMLTextAreaElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no clipboard API, but the old command still works there.
    field.select();
    field.setSelectionRange(0, field.value.length); // iPhones ignore `select`.
    return document.execCommand("copy");
  }
}
