// What a day's puzzle says about each of its words before the first guess.

import { dataIn, element, text } from "#web/js/dom.js";

/**
 * @param {View} view An activity's has no labels.
 * @returns {HTMLElement[]}
 */
export function labelsOf({ labels = [] }) {
  return labels.map(({ topic, origin }) => {
    const name = dataIn("#topics")[topic];
    const note = origin ? [element("b", {}, text(`origin-${origin}`)), " · "] : [];
    return element("p", { class: "word-label", title: name }, ...note, name);
  });
}
