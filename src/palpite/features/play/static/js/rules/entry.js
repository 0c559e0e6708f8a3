// A word with its hint, as in words/entry.py.

import { Refusal } from "#web/js/refusal.js";
import { comparable, hide, lettersOf, spellOut, tidy, tidyProse } from "./letters.js";
import { _ } from "./messages.js";

const MAX_WORD_LENGTH = 60;
const MAX_HINT_LENGTH = 500;

/**
 * An entry from a user's text. Throws a refusal if nobody could play it.
 * @param {string} word
 * @param {string | null} [hint]
 * @returns {Entry}
 */
export function makeEntry(word, hint) {
  const entry = { word: readWord(word), hint: tidyProse(hint ?? "") || null };
  if ([...(entry.hint ?? "")].length > MAX_HINT_LENGTH) {
    const message = _("A hint may have at most {limit} characters.", { limit: MAX_HINT_LENGTH });
    throw new Refusal(message, "hint_too_long");
  }
  return { ...entry, topic: null, translation: null, also: [], origin: null, lesson: null };
}

/** @param {string} typed */
function readWord(typed) {
  let word = tidy(typed);
  if ([...word].length <= MAX_WORD_LENGTH) {
    word = spellOut(word);
    const [letter] = comparable(word).match(/(?![A-Z])\p{L}/u) ?? [];
    if (letter) {
      const message = _("The letter {letter} is not on the game's keyboard.", { letter });
      throw new Refusal(message, "unreachable_letter");
    }
    if (lettersOf(word).length < 2) {
      throw new Refusal(_("A word needs at least two letters from A to Z."), "too_few_letters");
    }
  }
  if ([...word].length > MAX_WORD_LENGTH) {
    const message = _("A word may have at most {limit} characters.", { limit: MAX_WORD_LENGTH });
    throw new Refusal(message, "word_too_long");
  }
  return word;
}

/**
 * @param {Entry} entry
 * @param {boolean} [over] Until the game is, the clue has a blank where it names its word.
 */
export function clueOf({ word, hint, topic, also = [] }, over = false) {
  let clue = hint || topic;
  if (clue && !over) for (const form of [word, ...also]) clue = hide(form, clue);
  return clue;
}

/** @param {View["status"]} status */
export function requirePlaying(status) {
  if (status !== "playing") throw new Refusal(_("This game is over."), "game_over");
}

/** @param {Entry} entry For when the game is over. */
export function explanation({ lesson, hint, topic }) {
  return lesson ?? hint ?? topic ?? "";
}
