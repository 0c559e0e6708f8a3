// What only the site adds to the pages that the server has too.

import { element, find } from "#web/js/dom.js";
import { mount as mountListReader } from "./list-reader.js";
import { mount as mountClasses } from "./saved-classes.js";
import { loadLists } from "./saved-lists.js";

export { mount as mountActivityExtras } from "./offline-page.js";
export { mount as mountStatsExtras } from "./transfer.js";

/** @param {HTMLElement} root A server writes the player's lists into the page itself. */
export function mountGameExtras(root) {
  const options = loadLists().map(({ id, name, entries }) =>
    element("option", { value: `own/${id}` }, `${name} (${entries.length})`),
  );
  find("#library", root).append(...options);
  if (options.length === 0) find("#library", root).remove();
}

/** @type {(root: HTMLElement, list: unknown, options: unknown) => void} */
export function mountListExtras(root) {
  mountListReader();
  mountClasses(root);
}
