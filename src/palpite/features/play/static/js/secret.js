// A field that hides what is typed. A password field would block accents, and offer to save it.

import { find } from "#web/js/dom.js";

/** @param {HTMLFormElement} form */
export function mount(form) {
  /** @type {HTMLInputElement} */
  const field = find("[name=secret]", form);
  /** @type {HTMLInputElement} */
  const show = find("#show-secret", form);
  const dots = find(".dots", form);

  form.addEventListener("input", () => {
    field.classList.toggle("covered", !show.checked);
    dots.textContent = show.checked ? "" : "•".repeat([...field.value].length);
  });
  form.addEventListener("reset", () => {
    field.classList.add("covered");
    dots.textContent = "";
  });
}
