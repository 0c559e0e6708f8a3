// The button that opens the server to phones.

import { leave, onSubmit } from "./action.js";
import { request } from "./api.js";
import { findAll } from "./dom.js";

/** @param {HTMLElement} root */
export function mount(root) {
  for (const form of /** @type {HTMLFormElement[]} */ (findAll("#open-to-phones", root))) {
    onSubmit(form, async () => {
      await request("POST", "/network/open");
      await leave(() => location.reload());
    });
  }
}
