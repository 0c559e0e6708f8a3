// What only the site adds to the pages that the server has too.

import { mount as mountListReader } from "./list-reader.js";
import { mount as mountClasses } from "./saved-classes.js";

export { mount as mountActivityExtras } from "./offline-page.js";
export { mount as mountStatsExtras } from "./transfer.js";

export function mountGameExtras() {}

/** @type {(root: HTMLElement, list: unknown, options: unknown) => void} */
export function mountListExtras(root) {
  mountListReader();
  mountClasses(root);
}
