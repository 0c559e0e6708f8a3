// A class's page, and the form for a new one.

import { ask, leave, onSubmit, onTap } from "../lib/action.js";
import { make, request } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { mount as mountTimes } from "../lib/times.js";

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {HTMLFormElement} */
  const form = find("#class", root);
  const { id } = form.dataset;
  onSubmit(form, async (fields) => {
    const sent = Object.fromEntries(fields);
    const saved = await (id ? request("PUT", `/classes/${id}`, sent) : make("/classes", sent));
    await leave(() => location.replace(`/turma/${saved.id}`));
  });
  onTap(root, "#delete", async () => {
    if (!(await ask(find("#confirm-delete", root)))) return;
    await request("DELETE", `/classes/${id}`);
    await leave(() => location.replace("/sala"));
  });
  onTap(root, "#print", () => print());
  mountTimes(root);
}
