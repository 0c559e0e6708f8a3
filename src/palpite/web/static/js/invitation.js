import { request } from "./api.js";
import { find, onSubmit } from "./dom.js";

/** @type {HTMLFormElement} */
const form = find("main form");

onSubmit(form, async (fields) => {
  const path = `/challenges/${form.dataset.challenge}/games`;
  const view = await request(path, Object.fromEntries(fields));
  location.replace(`/${view.kind}#game/${view.id}`);
});
