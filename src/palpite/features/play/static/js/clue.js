// The hint on the play screen, and the button that speaks it.

import { onTap } from "#web/js/action.js";
import { find } from "#web/js/dom.js";
import { isEmoji } from "#web/js/emoji.js";

/** @type {Record<string, string>} */
const ACCENTS = { pt: "pt-BR", en: "en-US" };

/**
 * @param {HTMLElement} root
 * @returns {(view: View) => void} Shows a game.
 */
export function mount(root) {
  const speech = window.speechSynthesis;
  /** @type {View | null} */
  let shown = null;

  function voice() {
    if (!shown) return undefined;
    const { words, hints } = languagesOf(shown);
    return voiceFor(shown.entries ? words : hints);
  }

  function offerListening() {
    find("#listen", root).hidden = !(shown && spokenText(shown) && voice());
  }

  speech?.addEventListener?.("voiceschanged", offerListening); // Safari 15 has no such event.
  onTap(root, "#listen", () => shown && speak(spokenText(shown), voice()));

  return (view) => {
    if (shown && view.id !== shown.id) speech?.cancel();
    shown = view;
    const hint = find("#hint", root);
    hint.textContent = view.hint;
    hint.hidden = !view.hint;
    const { hints } = languagesOf(view);
    hint.lang = ACCENTS[hints] ?? hints;
    // Only computing's own words are dressed as code.
    find("#play-screen", root).classList.toggle(
      "own-words",
      Boolean(view.room || view.languages?.length),
    );
    hint.classList.toggle("emoji", view.hint !== null && isEmoji(view.hint));
    offerListening();
  };
}

/** @param {string} language */
export function voiceFor(language) {
  return chooseVoice(window.speechSynthesis?.getVoices() ?? [], language);
}

/**
 * @param {string} words
 * @param {SpeechSynthesisVoice | undefined} voice
 */
export function speak(words, voice) {
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(words.replaceAll("___", "…"));
  utterance.voice = voice;
  utterance.lang = voice.lang;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** @param {View} view A list may have words in one language and hints in another. */
function languagesOf({ language, languages: [words = language, hints = language] = [] }) {
  return { words, hints };
}

/**
 * Only a voice on the device will do: another would send the text to its maker.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language
 */
export function chooseVoice(voices, language) {
  const fitting = voices.filter((voice) => voice.localService && voice.lang.startsWith(language));
  // Android writes pt_BR.
  return fitting.find((voice) => voice.lang.replace("_", "-") === ACCENTS[language]) ?? fitting[0];
}

/** @param {View} view The hint, or the word once it is shown. */
export function spokenText({ entries, hint }) {
  if (entries) return entries.map((entry) => entry.word).join(". ");
  // A voice would name the picture, which is the answer.
  return hint && !isEmoji(hint) ? hint : "";
}
