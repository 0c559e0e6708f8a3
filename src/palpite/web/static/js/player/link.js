// Linking waits for a tap, so that opening somebody's link cannot hand them this player.

import { request } from "../lib/api.js";
import { find, onSubmit } from "../lib/dom.js";

/** @type {HTMLInputElement} */ (find("[name=code]")).value = location.hash.slice(1);

onSubmit(find("main form"), async (fields) => {
  await request("/me/link", Object.fromEntries(fields));
  location.replace("/stats");
});
