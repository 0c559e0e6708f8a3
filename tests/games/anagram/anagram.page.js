// The Anagram page: types a word, and sends it whole.

import { mountGameExtras } from "#backend/extras.js";
import { find } from "#web/js/dom.js";
import { startPage } from "#web/js/page.js";
import { Session } from "./session.js";

/** @typedef {View & {letters: string, tries_left: number}} AnagramView */

/** @param {HTMLElement} root */
function mount(root) {
  const typed = find("#typed", root);
  /** @type {Session<AnagramView>} */
  const session = new Session(root, {
    draw(view) {
      find("#letters", root).textContent = view.letters;
      find("#tries", root).textContent = String(view.tries_left);
      typed.textContent = "";
    },
    press(key) {
      if (key === "Enter") return session.move({ word: typed.textContent });
      if (key === "Backspace") typed.textContent = typed.textContent.slice(0, -1);
      if (key.length === 1) typed.textContent += key;
    },
  });
  session.begin();
}

startPage(mountGameExtras, mount);
