// Taking a friend's challenge.

import { leave, onSubmit } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { findAll } from "#web/js/dom.js";
import { startPage } from "#web/js/page.js";

/** @param {HTMLElement} root */
function mount(root) {
  for (const form of /** @type {HTMLFormElement[]} */ (findAll("[data-challenge]", root))) {
    onSubmit(form, async (fields) => {
      const path = `/challenges/${form.dataset.challenge}/games`;
      const view = await request("POST", path, { name: fields.get("name") });
      await leave(() => location.replace(`/${view.kind}#game/${view.id}`));
    });
  }
}

startPage(mount);
