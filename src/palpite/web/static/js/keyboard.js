// The physical and the on-screen keyboard, as one stream of keys.

import { find, findAll } from "./dom.js";

const COMMANDS = ["Enter", "Backspace", "Delete", "Escape", "ArrowLeft", "ArrowRight"];
const LAYOUTS = {
  qwerty: "QWERTYUIOPASDFGHJKLZXCVBNM",
  alphabetical: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
};

/**
 * Call `press` with each letter or digit typed, in upper case, or with the name of a command key.
 * @param {HTMLElement} root
 * @param {(key: string) => void} press
 */
export function listenForKeys(root, press) {
  // This hidden field also puts screen readers in their typing mode.
  /** @type {HTMLInputElement} */
  const field = find("#typing", root);

  onTyped(field, (typed) => {
    for (const character of typed.normalize()) {
      if (/\p{L}|\p{N}/u.test(character)) press(character.normalize("NFD")[0].toUpperCase());
    }
  });

  document.addEventListener("keydown", (event) => {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    const playing = field.offsetParent && !document.querySelector("dialog[open]");
    if (shortcut || event.isComposing || !playing) return;
    const onControl = /** @type {Element} */ (event.target).closest("a, button");
    if (onControl && ["Enter", " "].includes(event.key)) return;
    if (COMMANDS.includes(event.key)) {
      event.preventDefault();
      press(event.key);
    } else if (event.key.length === 1 || event.key === "Dead") {
      field.focus({ preventScroll: true });
    }
  });

  // Someone who tabs to the unseen field should see that they have arrived.
  field.addEventListener("keyup", ({ key }) => key === "Tab" && field.classList.add("tabbed"));
  field.addEventListener("blur", () => field.classList.remove("tabbed"));

  // After a dialog, Enter belongs to the game again, unless the keyboard opened it.
  for (const opener of findAll("[data-opens]", root)) {
    opener.addEventListener("click", (event) => {
      const byKeyboard = event.detail === 0;
      if (byKeyboard) return;
      find(`#${opener.dataset.opens}`, root).addEventListener("close", resume, { once: true });
    });
  }
  function resume() {
    if (field.offsetParent) focusPlay(root);
  }

  arrangeKeys(root);
  find("#settings").addEventListener("change", () => arrangeKeys(root));

  // A clicked key must not take the focus, or Enter would click it again.
  find("#keyboard", root).addEventListener("mousedown", (event) => {
    event.preventDefault();
    focusPlay(root);
  });
  root.addEventListener("click", ({ target }) => {
    const key = /** @type {Element} */ (target).closest("[data-key]");
    if (key) press(String(key.getAttribute("data-key")));
  });
}

/**
 * Characters are read from a text field, since only there does a dead key join the letter after it.
 * @param {HTMLInputElement} field It is kept empty.
 * @param {(typed: string) => void} take
 */
export function onTyped(field, take) {
  function drain() {
    const typed = field.value;
    field.value = "";
    if (typed) take(typed);
  }
  field.addEventListener("compositionend", drain);
  field.addEventListener("input", (event) => {
    if (!(/** @type {InputEvent} */ (event).isComposing)) drain();
  });
}

/**
 * Be ready for typing. On a phone, a focused field could bring up the system's keyboard.
 * @param {HTMLElement} root
 */
export function focusPlay(root) {
  const touch = matchMedia("(pointer: coarse)").matches;
  find(touch ? "#play-screen" : "#typing", root).focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} root
 * @returns {[string, HTMLElement][]} Each letter with its on-screen key.
 */
export function letterKeys(root) {
  const keys = findAll("[data-key]", root).filter((key) => /^[A-Z]$/.test(String(key.dataset.key)));
  return keys.map((key) => [String(key.dataset.key), key]);
}

/**
 * The letter keys trade places, and keep their marks.
 * @param {HTMLElement} root
 * @param {string} [name] Of the layout. By default, the one in the player's settings.
 */
export function arrangeKeys(root, name = document.documentElement.dataset.keyboard) {
  const layout = name === "alphabetical" ? LAYOUTS.alphabetical : LAYOUTS.qwerty;
  const keyOf = Object.fromEntries(letterKeys(root));
  const inOrder = [...layout].map((letter) => keyOf[letter]);
  const keyboard = find("#keyboard", root);
  const arranged = findAll(".key", keyboard).map((key) =>
    String(key.dataset.key) in keyOf ? inOrder.shift() : key,
  );
  keyboard.replaceChildren(.../** @type {HTMLElement[]} */ (arranged));
}
