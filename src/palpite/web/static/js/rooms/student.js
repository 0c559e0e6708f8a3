// A student's page of a room: joining, the recall step, and waiting for what comes next.

import { request } from "../lib/api.js";
import { find, findAll, onSubmit } from "../lib/dom.js";
import { keepLive } from "../lib/live.js";

const { code } = find("#student").dataset;

/** @param {object} student */
async function join(student) {
  await request(`/rooms/${code}/players`, student);
  location.assign(`/forca#room/${code}`);
}

/** @type {Record<string, (form: HTMLFormElement, fields: FormData, choice?: string | null) => Promise<void>>} */
const actions = {
  join: (_form, fields) => join(Object.fromEntries(fields)),
  return: (_form, _fields, name) => join({ name, returning: true }),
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
  onSubmit(form, (fields, button) => actions[form.id](form, fields, button?.getAttribute("value")));
}
if (document.querySelector("#live")) keepLive(3000);
