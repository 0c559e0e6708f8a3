import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Draft } from "#play/js/draft.js";

// The same cases hold the window's row, in games/draft.py.
const file = new URL("../../games/draft-cases.json", import.meta.url);
const { about: _, ...behaviours } = JSON.parse(readFileSync(file, "utf8"));
const KEYS = { "<": "ArrowLeft", ">": "ArrowRight", "-": "Backspace" };

function after(keys) {
  const draft = new Draft(4);
  for (const key of keys) draft.press(/\d/.test(key) ? `Cell${key}` : (KEYS[key] ?? key));
  const cell = (letter, place) => (place === draft.cursor ? "|" : "") + (letter || ".");
  return draft.letters.map(cell).join("");
}

for (const [behaviour, cases] of Object.entries(behaviours)) {
  test(behaviour, () => {
    for (const [keys, row] of Object.entries(cases)) assert.equal(after(keys), row, keys);
  });
}
