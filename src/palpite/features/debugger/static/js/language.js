// Cesar assembly, for CodeMirror: its colours, its comments, its labels and their completion.

import { StreamLanguage, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { element } from "#web/js/dom.js";
import { setup } from "./model.js";

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { Text } from "@codemirror/state" */

const LABELS = /^(?:[ \t]*\w+:)*/;

const cesar = StreamLanguage.define({
  startState: () => ({ hasOperation: false }),
  token(stream, state) {
    if (stream.sol()) state.hasOperation = false;
    if (stream.match(/^;.*/)) return "comment";
    if (stream.match(/^'(?:.[^']*'?)?/)) return "string";
    if (stream.match(/^\w+:/)) return "labelName";
    if (stream.match(/^(?:\d+|h[\da-f]+)\b/i)) return "number";
    if (stream.match(/^R[0-7]\b/i)) return "atom";
    if (!stream.match(/^\w+/)) {
      stream.next();
      return null;
    }
    const kind = state.hasOperation ? "variableName" : "keyword";
    state.hasOperation = true;
    return kind;
  },
  languageData: { commentTokens: { line: ";" }, autocomplete: complete },
});

// The classes are coloured in debugger-code.css, in both themes.
const colours = tagHighlighter([
  { tag: tags.comment, class: "comment" },
  { tag: [tags.string, tags.number], class: "literal" },
  { tag: tags.labelName, class: "label" },
  { tag: tags.atom, class: "register" },
  { tag: tags.keyword, class: "operation" },
]);

export const language = [cesar, syntaxHighlighting(colours)];

/** @param {string} line Gives it in colours, for use outside the editor. */
export function highlight(line) {
  const whole = element("span", { class: "text" });
  const put = (/** @type {string} */ token, kind = "") => {
    whole.append(element("span", { class: kind }, token));
  };
  highlightCode(line, cesar.parser.parse(line), colours, put, () => {});
  return whole;
}

/** @param {Text} source Its labels are read here, since it may not assemble yet. */
export function* labelsIn(source) {
  for (let line = 1; line <= source.lines; line++) {
    const defined = source.line(line).text.match(LABELS)?.[0] ?? "";
    for (const { 0: name, index } of defined.matchAll(/\w+/g)) {
      yield { name, line, column: index + 1 };
    }
  }
}

/** @param {CompletionContext} context Offers mnemonics for the operation, and labels after it. */
function complete({ state, pos, explicit }) {
  const line = state.doc.lineAt(pos);
  const before = line.text.slice(0, pos - line.from).replace(LABELS, "");
  const [word] = before.match(/\w*$/) ?? [""];
  const kind = syntaxTree(state).resolveInner(pos, -1).name;
  if (["comment", "string"].includes(kind) || !(explicit || /^\D/.test(word))) return null;
  if (kind === "atom" && !explicit) return null;
  const names =
    before.trimStart() === word
      ? setup.operations.map((name) => (/^[a-z]/.test(word) ? name.toLowerCase() : name))
      : Array.from(labelsIn(state.doc), ({ name }) => name);
  return { from: pos - word.length, options: names.map((label) => ({ label })), validFor: /^\w+$/ };
}
