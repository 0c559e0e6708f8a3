// The page at /list: keeping a list of one's own, and playing it.

import { ask, leave, onSubmit } from "../lib/action.js";
import { make, request } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { mount as mountInput } from "./input.js";

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {HTMLFormElement} */
  const form = find("#own-list", root);
  const input = mountInput(form);
  onSubmit(form, async (_fields, kind) => {
    const { query, file } = await input.list();
    const kept = await request("GET", "/me/list"); // Another tab or device may have sent one.
    if (kept.count > 0 && !(await ask(find("#confirm-replace", root)))) return;
    await make(`/me/list?${query}`, file);
    await leave(() => location.assign(`/${kind}#own`));
  });
}
