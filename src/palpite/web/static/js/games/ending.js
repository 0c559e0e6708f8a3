// The end screen, which takes the keyboard's place under the finished game.

import { element, find, text } from "../lib/dom.js";
import { share } from "./share.js";
import { screenChanged } from "../lib/action.js";

/** @param {View} view */
export function showEnding(view) {
  find("#share").onclick = () => share(/** @type {any} */ (view));
  const { answers, entries, status } = view;
  find("#play-screen").dataset.status = status;
  find("#controls").hidden = status !== "playing";
  find("#ending").hidden = status === "playing";
  find("#meanings").classList.toggle("several", (answers?.length ?? 0) > 1);
  find("#meanings").replaceChildren(
    ...(answers ?? []).flatMap((answer, index) => meaning(answer, entries?.[index], view)),
  );
  if (status === "playing") return;
  screenChanged();
  find("#result").textContent = text(status);
  // Not on a button: a second Enter would start a new game before the result was read.
  find("#ending").focus({ preventScroll: true });
}

/**
 * @param {string} answer
 * @param {Entry | undefined} entry
 * @param {View} view
 */
function meaning(answer, entry, view) {
  const lines = [element("dt", {}, answer), element("dd", {}, entry?.hint ?? entry?.topic ?? "")];
  if (entry?.translation && entry.translation !== entry.word) {
    const label = view.language === "pt" ? "inEnglish" : "inPortuguese";
    lines.push(element("dd", { class: "translation" }, text(label, { word: entry.translation })));
  }
  return lines;
}
