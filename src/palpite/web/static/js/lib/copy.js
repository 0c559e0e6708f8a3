// Copying and sending the text of every `.copy-box`.

import { find, findAll } from "./dom.js";

for (const box of findAll(".copy-box")) {
  /** @type {HTMLTextAreaElement} */
  const field = find("textarea", box);
  const status = find("[role=status]", box);
  find(".copy", box).addEventListener("click", async () => {
    status.textContent = status.dataset[(await copy(field)) ? "copied" : "failed"] ?? "";
  });
  find(".send", box).hidden = !navigator.share;
  find(".send", box).addEventListener("click", () => {
    navigator.share({ text: field.value }).catch(() => {}); // Rejected when the user backs out.
  });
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
