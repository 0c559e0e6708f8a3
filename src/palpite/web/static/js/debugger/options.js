// The speed, the official mode and the warnings.

import { find, findAll } from "../lib/dom.js";
import { tell } from "./link.js";
import { changed, project } from "./model.js";

// Options that were stored with no list of silenced warnings chose among these alone.
const FIRST_WARNINGS = ["stack", "code_write", "stray", "pending"];

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {HTMLFormElement} */
  const form = find("#options", root);
  /** @type {HTMLInputElement[]} */
  const warnings = findAll("[name=mistakes]", root);

  function read() {
    project.options = {
      speed: Number(form.speed.value),
      official: form.official.checked,
      mistakes: warnings.filter((box) => box.checked).map((box) => box.value),
      silenced: warnings.filter((box) => !box.checked).map((box) => box.value),
    };
  }

  if (project.options) {
    const { speed, official, mistakes, silenced } = project.options;
    const off = silenced ?? FIRST_WARNINGS.filter((name) => !mistakes.includes(name));
    form.speed.value = speed;
    form.official.checked = official;
    for (const box of warnings) box.checked = !off.includes(box.value);
  }
  read();
  root.addEventListener("change", ({ target }) => {
    if (/** @type {HTMLInputElement} */ (target).form !== form) return;
    read();
    changed("choices");
    tell({ type: "options", ...project.options });
  });
}
