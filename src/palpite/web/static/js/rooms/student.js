// A student's page of a room: joining, the recall step, and waiting for what comes next.

import { leave, onSubmit } from "../lib/action.js";
import { request } from "../lib/api.js";
import { find, findAll } from "../lib/dom.js";
import { isEmoji } from "../lib/emoji.js";
import { keepLive } from "../lib/live.js";
import { joinAndPlay } from "./joining.js";

/** @param {HTMLElement} root The page has only the forms that suit where the student stands. */
export function mount(root) {
  const { code = "", seat } = find("#student", root).dataset;
  /** @type {(selector: string) => HTMLFormElement[]} */
  const forms = (selector) => findAll(selector, root);

  for (const form of forms("#join")) {
    onSubmit(form, (fields) => joinAndPlay(code, { name: String(fields.get("name")) }));
  }
  for (const form of forms("#return")) {
    onSubmit(form, (_fields, name) => joinAndPlay(code, { name, returning: true }));
  }
  for (const form of forms("#recall")) {
    onSubmit(form, async (fields, choice) => {
      const { round, number } = form.dataset;
      const word = choice === "skip" ? "" : fields.get("word");
      await request("POST", `/rooms/${code}/recall?seat=${seat}`, { round, number, word });
      await leave(() => location.reload());
    });
  }
  for (const form of forms("#leave")) {
    onSubmit(form, async () => {
      await request("POST", `/rooms/${code}/leave?seat=${seat}`);
      await leave(() => location.reload());
    });
  }
  for (const hint of findAll("#recall-hint", root)) {
    hint.classList.toggle("emoji", isEmoji(hint.textContent));
  }
  for (const live of findAll("#live", root)) keepLive(live, 3000);
}
