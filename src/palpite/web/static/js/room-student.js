// A student's page of a room: joining, the recall step, and waiting for what comes next.

import { request } from "./api.js";
import { find, findAll, onSubmit } from "./dom.js";
import { keepLive } from "./live.js";

const { code } = find("#student").dataset;

/** @type {Record<string, (form: HTMLFormElement, fields: FormData, skip: boolean) => Promise<void>>} */
const actions = {
  async join(_form, fields) {
    await request(`/rooms/${code}/players`, Object.fromEntries(fields));
    location.assign(`/forca#room/${code}`);
  },
  async recall(form, fields, skip) {
    await request(`/rooms/${code}/recall`, {
      ...form.dataset,
      word: skip ? "" : fields.get("word"),
    });
    location.reload();
  },
  async leave() {
    await request(`/rooms/${code}/leave`, {});
    location.reload();
  },
};

for (const form of /** @type {HTMLFormElement[]} */ (findAll("#student form"))) {
  onSubmit(form, (fields, button) =>
    actions[form.id](form, fields, !!button?.hasAttribute("value")),
  );
}
if (document.querySelector("#live")) keepLive(3000);
