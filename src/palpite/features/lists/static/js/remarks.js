// What is said above a table: the reader's doubts, and the rows that it skipped.

import { element, text } from "#web/js/dom.js";

/**
 * @param {Part} part
 * @returns {HTMLElement[]} Their buttons are for `PartTable` to listen to.
 */
export function drawRemarks({ remarks, shape, otherShape, source, formsAside }) {
  const lines = remarks.map(({ text: said, skipped }, number) =>
    skipped
      ? line(said, button({ "data-brings-back": String(number) }, text("bringBack")))
      : line(said),
  );
  if (formsAside) lines.unshift(line(text("formsSetAside")));
  if (shape && otherShape && source !== undefined) {
    const answers = [shape, otherShape].map((each) =>
      button({ "data-shape": each }, text(`shape-${each}`)),
    );
    lines.unshift(line(text("whichShape"), ...answers));
  }
  return lines;
}

/**
 * @param {string} said
 * @param {HTMLElement[]} buttons
 */
function line(said, ...buttons) {
  return element("li", {}, said, ...buttons.flatMap((each) => [" ", each]));
}

/**
 * @param {Record<string, string>} data
 * @param {string} label
 */
function button(data, label) {
  return element("button", { class: "in-text", type: "button", ...data }, label);
}
