import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseVoice, spokenText } from "#play/js/clue.js";
import { isEmoji } from "#web/js/emoji.js";

test("the voice is on the device, in the word's language, and Brazilian if it can be", () => {
  const [remote, portugal, brazil] = [
    { lang: "pt-BR", localService: false },
    { lang: "pt-PT", localService: true },
    { lang: "pt_BR", localService: true },
  ];
  assert.equal(chooseVoice([remote, portugal, brazil], "pt"), brazil);
  assert.equal(chooseVoice([remote, portugal], "pt"), portugal);
  assert.equal(chooseVoice([portugal, brazil], "en"), undefined);
});

test("a hint of pictures alone is an emoji, and is not spoken", () => {
  assert.ok(["🐱", "👩‍👦 + 🏠", "🇧🇷", "3️⃣"].every(isEmoji));
  assert.ok(!["", "2 + 2", "Mia 🐱"].some(isEmoji));
  assert.equal(spokenText({ hint: "🐱", entries: null }), "");
});
