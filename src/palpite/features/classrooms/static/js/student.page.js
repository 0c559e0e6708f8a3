// A student's own page of a room: the recall step, waiting for what comes next, and their results.

import { leave, onSubmit } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { mountTimes } from "#web/js/dates.js";
import { find, findAll } from "#web/js/dom.js";
import { startPage } from "#web/js/page.js";
import { showIfSentFor, watchTheRoom } from "./joining.js";

/** @param {HTMLElement} root */
function mount(root) {
  const { code = "", seat } = find("#student", root).dataset;

  for (const form of /** @type {HTMLFormElement[]} */ (findAll("#recall", root))) {
    const hint = find("#recall-hint", form);
    const { round, number } = form.dataset;
    const asked = { round, number, question: hint.textContent };
    onSubmit(form, async (fields, choice) => {
      const word = choice === "skip" ? "" : fields.get("word");
      await request("POST", `/rooms/${code}/recall?seat=${seat}`, { ...asked, word }).catch(
        showTheRoomIfItMovedOn,
      );
      await leave(() => location.reload());
    });
  }
  onSubmit(find("#leave", root), async () => {
    await request("POST", `/rooms/${code}/leave?seat=${seat}`);
    await leave(() => location.replace(`/sala/${code}`));
  });
  showIfSentFor(find("#voided", root));
  mountTimes(root);
  watchTheRoom(root, code);
}

/** @param {{code?: string}} error After these, the room's page says more than the refusal does. */
function showTheRoomIfItMovedOn(error) {
  if (!["room_closed", "removed_from_room", "not_in_the_room"].includes(error.code ?? ""))
    throw error;
}

startPage(mount);
