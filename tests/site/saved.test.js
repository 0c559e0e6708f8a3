import assert from "node:assert/strict";
import { test } from "node:test";
import { loadAll, pack } from "../../src/palpite/site/static/js/backend/saved.js";

const KEY = "palpite:/site/:game:1";
const storage = Object.create({ getItem: (key) => storage[key] ?? null });
Object.defineProperty(globalThis, "localStorage", { value: storage });
globalThis.location = { href: "http://localhost/site/" };
globalThis.document = { querySelector: () => ({ textContent: '{"root": "./"}' }) };

test("a game is parsed once, until another tab changes or erases it", () => {
  storage[KEY] = JSON.stringify(pack({ id: "1", secrets: [], hints: 0 }));
  assert.equal(loadAll()[0], loadAll()[0]);
  storage[KEY] = JSON.stringify(pack({ id: "1", secrets: [], hints: 1 }));
  assert.equal(loadAll()[0].hints, 1);
  delete storage[KEY];
  assert.deepEqual(loadAll(), []);
});
