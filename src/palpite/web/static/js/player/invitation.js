import { request } from "../lib/api.js";
import { findAll, onSubmit } from "../lib/dom.js";

for (const form of /** @type {HTMLFormElement[]} */ (findAll("[data-challenge]"))) {
  onSubmit(form, async (fields) => {
    const path = `/challenges/${form.dataset.challenge}/games`;
    const view = await request(path, Object.fromEntries(fields));
    location.replace(`/${view.kind}#game/${view.id}`);
  });
}
