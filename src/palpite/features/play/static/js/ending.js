// The end screen, which takes the keyboard's place under the finished game.

import { games } from "#backend/games.js";
import { page } from "#backend/page.js";
import { onTap } from "#web/js/action.js";
import { mount as mountCopy, passOn } from "#web/js/copy.js";
import { element, find, openDialog, text } from "#web/js/dom.js";
import { holdTaps } from "#web/js/double-tap-guard.js";
import { say } from "./message.js";
import { explanation } from "./rules/entry.js";
import { shareText } from "./share.js";

const ROW_LENGTH = 26; // On a narrow phone.
const MOST_ROWS_SHOWN = 11;

/**
 * @param {HTMLElement} root
 * @returns {(view: View, afterAMove: boolean) => void} Shows a game.
 */
export function mount(root) {
  /** @type {View} */
  let shown;
  mountCopy(root);
  onTap(root, "#share", async () => {
    const { dataset, lang } = document.documentElement;
    const highContrast = dataset.contrast === "high";
    const results = await games.results(shown.id);
    const reader = { highContrast, language: lang, address: page.publicAddress(shown.kind), text };
    const message = shareText(results, shown.puzzle, reader);
    const outcome = await passOn(message);
    if (outcome === "copied") say(root, text("resultCopied"));
    if (outcome === "failed") offerText(root, message);
  });
  onTap(root, ".unknown", async (button) => {
    const [view, place] = [shown, Number(button.dataset.place)];
    if (!view.knowledge) return;
    const unknown = view.knowledge[place] === "known";
    await games.markUnknown(view.id, place, unknown);
    view.knowledge[place] = unknown ? "unknown" : "known";
    button.setAttribute("aria-pressed", String(unknown));
    say(root, unknown ? text("willReturn") : "");
  });
  return (view, afterAMove) => {
    shown = view;
    draw(root, view);
    if (afterAMove && view.status !== "playing") holdTaps(find("#ending", root));
    // Under four boards on a phone, the word that was missed would be off the screen.
    if (afterAMove && view.status === "lost") {
      root.querySelector("#meanings.several .knowledge")?.scrollIntoView({ block: "nearest" });
    }
  };
}

/**
 * @param {HTMLElement} root
 * @param {string} message
 */
export function offerText(root, message) {
  /** @type {HTMLTextAreaElement} */
  const field = find("#sharing textarea", root);
  field.value = message;
  let rows = 0;
  for (const line of message.split("\n")) rows += Math.ceil([...line].length / ROW_LENGTH) || 1;
  field.rows = Math.min(rows, MOST_ROWS_SHOWN);
  find("#sharing [role=status]", root).textContent = "";
  openDialog("#sharing", root);
  find("#sharing .copy", root).focus();
}

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
function draw(root, view) {
  const { status } = view;
  const answers = view.answers ?? [];
  const isMissed = (/** @type {number} */ place) => Number(view.knowledge?.[place] === "missed");
  const places = [...answers.keys()].sort((one, other) => isMissed(other) - isMissed(one));
  find("#play-screen", root).dataset.status = status;
  find("#controls", root).hidden = status !== "playing";
  find("#ending", root).hidden = status === "playing";
  find("#meanings", root).classList.toggle("several", answers.length > 1);
  find("#meanings", root).replaceChildren(
    ...places.flatMap((place) => meaning(answers[place], place, view)),
  );
  if (status === "playing") return;
  find("#result", root).textContent = text(status);
  // Not on a button: a second Enter would start a new game before the result was read.
  find("#ending", root).focus({ preventScroll: true });
}

/**
 * @param {string} answer
 * @param {number} place
 * @param {View} view
 */
function meaning(answer, place, view) {
  const entry = view.entries?.[place];
  const lines = [element("dt", {}, answer), element("dd", {}, entry ? explanation(entry) : "")];
  if (entry?.translation && entry.translation !== entry.word) {
    const label = view.language === "pt" ? "inEnglish" : "inPortuguese";
    lines.push(element("dd", { class: "translation" }, text(label, { word: entry.translation })));
  }
  if (view.knowledge) lines.push(element("dd", { class: "knowledge" }, aboutReview(view, place)));
  return lines;
}

/**
 * @param {View} view
 * @param {number} place
 */
function aboutReview({ knowledge, answers }, place) {
  if (knowledge?.[place] === "missed")
    return element("i", { class: "in-review" }, text("inReview"));
  const attributes = {
    class: "unknown",
    type: "button",
    "data-place": String(place),
    "aria-pressed": String(knowledge?.[place] === "unknown"),
    "aria-label": `${text("unknown")}: ${answers?.[place]}`,
  };
  return element("button", attributes, text("unknown"));
}
