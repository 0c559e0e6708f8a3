import assert from "node:assert/strict";
import { test } from "node:test";
import { shortDate } from "#play/js/day.js";

test("a date follows the language, and has a year only if that is not this one", () => {
  assert.equal(shortDate("2026-03-10", "2026-12-25", "pt-BR"), "10/03");
  assert.equal(shortDate("2026-03-10", "2026-12-25", "en"), "03/10");
  assert.equal(shortDate("2025-03-10", "2026-12-25", "pt-BR"), "10/03/2025");
});
