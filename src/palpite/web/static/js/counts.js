// Naming and counting a player's things, before something is done to all of them.

import { ask } from "./action.js";
import { element, find, text } from "./dom.js";

/**
 * @param {string} name Of a pair of messages, `nameOne` and `nameOther`.
 * @param {number} count
 */
export function counted(name, count) {
  return text(count === 1 ? `${name}One` : `${name}Other`, { count });
}

/**
 * @param {HTMLDialogElement} dialog Made by the templates' `counts_question` macro.
 * @param {Counts} counts
 * @returns {Promise<boolean>} Whether the user said yes.
 */
export function askAbout(dialog, counts) {
  const present = Object.entries(counts).filter(([, count]) => count > 0);
  const lines = present.map(([name, count]) => counted(`count-${name}`, count));
  if (lines.length === 0) lines.push(text("nothing"));
  find(".counts", dialog).replaceChildren(...lines.map((line) => element("li", {}, line)));
  return ask(dialog);
}
