// The page at /list: keeping a list of one's own, and playing it.

import { ask, leave, onSubmit } from "../lib/action.js";
import { make } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { mount as mountInput } from "./input.js";

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {HTMLFormElement} */
  const form = find("#own-list", root);
  const input = mountInput(form);
  onSubmit(form, async (_fields, kind) => {
    const { query, file } = await input.list();
    const replaces = form.dataset.keptWords !== "0";
    if (replaces && !(await ask(find("#confirm-replace", root)))) return;
    /** @type {Preview} */
    const kept = await make(`/me/list?${query}`, file);
    form.dataset.keptWords = String(kept.count);
    await leave(() => location.assign(`/${kind}#own`));
  });
}
