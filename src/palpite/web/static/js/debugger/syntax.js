// Colours for a line of Cesar assembly.

import { element } from "../lib/dom.js";

const TOKEN =
  /(?<comment>;.*)|(?<literal>'(?:.[^']*'?)?|\b(?:\d+|h[\da-f]+)\b(?!:))|(?<label>[^\s,;:']+:)|(?<register>\bR[0-7]\b)|(?<word>\w+)|[^\w;']/gi;

/**
 * @param {string} line
 * @returns {(Node | string)[]}
 */
export function highlight(line) {
  let operationSeen = false;
  return [...line.matchAll(TOKEN)].map(({ 0: token, groups = {} }) => {
    let kind = Object.keys(groups).find((name) => groups[name]);
    if (kind === "word") {
      kind = operationSeen ? undefined : "operation";
      operationSeen = true;
    }
    return kind ? element("span", { class: kind }, token) : token;
  });
}
