// "Study first": each word as a card, with its hint and then the word itself.

import { speak, voiceFor } from "#play/js/clue.js";
import { clueOf } from "#play/js/rules/entry.js";
import { show } from "#play/js/rules/letters.js";
import { find, text } from "#web/js/dom.js";
import { isEmoji } from "#web/js/emoji.js";
import { fitToScreen } from "./match/full-screen.js";
import { showScreen } from "./screens.js";

/**
 * @param {HTMLElement} root
 * @param {string[]} languages Of the words, and of the hints.
 * @returns {(entries: Entry[], whenDone: () => void) => void} Shows the cards.
 */
export function mount(root, [wordLanguage, hintLanguage]) {
  const screen = find("#study", root);
  /** @type {{entry: Entry, number: number, isTurned: boolean}[]} Each side of each card. */
  let sides = [];
  let place = 0;
  let done = () => {};

  /** What "Listen" says. A voice would name a picture, which is the answer. */
  function spoken() {
    const { entry, isTurned } = sides[place];
    if (isTurned) return { words: entry.word, voice: voiceFor(wordLanguage) };
    const hint = String(clueOf(entry));
    return { words: hint, voice: isEmoji(hint) ? undefined : voiceFor(hintLanguage) };
  }

  function draw() {
    const { entry, number, isTurned } = sides[place];
    const [hint, total] = [clueOf(entry, isTurned) ?? "", sides[sides.length - 1].number];
    find("#card-place", screen).textContent = text("fraction", { number, total });
    find("#card-hint", screen).textContent = hint;
    find("#card-hint", screen).classList.toggle("emoji", isEmoji(hint));
    find("#card-word", screen).textContent = isTurned ? show(entry.word) : "";
    const isLast = place === sides.length - 1;
    find("#card-next", screen).textContent = text(
      isLast ? "begin" : isTurned ? "nextCard" : "turnCard",
    );
    find("#card-back", screen).toggleAttribute("disabled", place === 0);
    find("#card-listen", screen).hidden = !spoken().voice;
    fitToScreen();
  }

  /** @param {number} sidesOn */
  function turn(sidesOn) {
    window.speechSynthesis?.cancel();
    place = Math.max(place + sidesOn, 0);
    if (place >= sides.length) return done();
    draw();
    if (place === 0 || sidesOn > 0) find("#card-next", screen).focus({ preventScroll: true });
  }

  /** @type {Record<string, () => void>} Like keys, these are meant to be pressed again and again. */
  const controls = {
    "card-next": () => turn(1),
    "card-back": () => turn(-1),
    "card-skip": () => turn(sides.length),
    "card-listen": () => speak(spoken().words, spoken().voice),
  };
  screen.addEventListener("click", ({ target }) => {
    controls[/** @type {Element} */ (target).closest("button")?.id ?? ""]?.();
  });
  screen.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowRight" || key === "PageDown") turn(1);
    if (key === "ArrowLeft" || key === "PageUp") turn(-1);
  });
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => screen.hidden || draw());

  return (entries, whenDone) => {
    sides = entries.flatMap((entry, index) => {
      const back = { entry, number: index + 1, isTurned: true };
      return entry.hint ? [{ ...back, isTurned: false }, back] : [back];
    });
    [place, done] = [0, whenDone];
    showScreen("study");
    turn(0);
  };
}
