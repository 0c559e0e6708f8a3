// The button that opens the server to phones.

import { request } from "./api.js";
import { findAll, onSubmit } from "./dom.js";

for (const form of /** @type {HTMLFormElement[]} */ (findAll("#doorway"))) {
  onSubmit(form, async () => {
    await request("/network/open", {});
    location.reload();
  });
}
