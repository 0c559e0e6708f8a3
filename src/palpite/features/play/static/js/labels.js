// What a day's puzzle says about its words before the first guess.

import { dataIn, element, find, text } from "#web/js/dom.js";

const CORNERS = ["↖\ufe0e", "↗\ufe0e", "↙\ufe0e", "↘\ufe0e"]; // As text, not as emoji.

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
export function showLabels(root, { labels }) {
  /** @type {Record<string, string>} */
  const topics = dataIn("#topics", root);
  const items = labels.map(({ topic, origin }, place) => {
    const note = origin ? [" · ", element("b", {}, text(`origin-${origin}`))] : [];
    return element("li", { "data-corner": CORNERS[place] }, topics[topic], ...note);
  });
  find("#labels", root).replaceChildren(...items);
}
