// The classes that were imported to this device, so that they can travel on with its lists.

import { ask, onTap } from "#web/js/action.js";
import { counted, element, find, text } from "#web/js/dom.js";
import { recall, remember } from "#web/js/storage.js";
import { newId, prefixOf, storedIds } from "./keys.js";

/** @returns {(NamedClass & {id: string})[]} */
export function loadClasses() {
  const prefix = prefixOf("class");
  const classes = storedIds(prefix).map((id) => ({ ...recall(prefix + id, NO_CLASS), id }));
  return classes.sort((one, other) => one.name.localeCompare(other.name));
}

/** @type {NamedClass} */
const NO_CLASS = { name: "", roll: [] };

/**
 * @param {NamedClass} schoolClass
 * @returns {boolean} Whether the browser stored it.
 */
export function saveClass(schoolClass) {
  return remember(prefixOf("class") + newId(), schoolClass);
}

/** @param {string} id */
export function eraseClass(id) {
  localStorage.removeItem(prefixOf("class") + id);
}

/** @param {HTMLElement} root */
export function mount(root) {
  const panel = find("#kept-classes", root);

  function draw() {
    const lines = loadClasses().map(({ id, name, roll }) => {
      const size = element("small", {}, counted("students", roll.length));
      const named = element(
        "span",
        { class: "named" },
        element("b", { translate: "no" }, name),
        size,
      );
      const remove = element("button", { class: "in-text", "data-class": id }, text("removeClass"));
      return element("li", { class: "toolbar" }, named, remove);
    });
    find("ul", panel).replaceChildren(...lines);
    panel.hidden = lines.length === 0;
  }

  onTap(panel, "[data-class]", async ({ dataset }) => {
    if (!(await ask(find("#confirm-remove-class", root)))) return;
    eraseClass(String(dataset.class));
    draw();
  });
  addEventListener("library-imported", draw);
  draw();
}
