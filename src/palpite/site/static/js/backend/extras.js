// What only the site adds to the pages that the server has too.

import { element, find } from "#web/js/dom.js";
import { mount as mountListReader } from "./list-reader.js";
import { mount as mountPersistence } from "./persistence.js";
import { forgetUnplayedDays } from "./saved.js";
import { mount as mountClasses } from "./saved-classes.js";
import { loadLists } from "./saved-lists.js";

export { offerImportIfEmpty as mountHomeExtras } from "./persistence.js";
export { mount as mountStatsExtras } from "./transfer.js";

/** @param {HTMLElement} root */
export function mountGameExtras(root) {
  forgetUnplayedDays();
  // A server writes the player's lists into the page itself.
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
  mountPersistence();
}
