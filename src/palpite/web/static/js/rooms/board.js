// The teacher's live board and controls.

import { ask, leave, onSubmit, onTap } from "../lib/action.js";
import { request } from "../lib/api.js";
import { mount as mountCopy } from "../lib/copy.js";
import { find } from "../lib/dom.js";
import { mount as mountLan } from "../lib/lan.js";
import { keepLive } from "../lib/live.js";
import { Refusal } from "../lib/refusal.js";
import { forgetRoom, rememberRoom } from "./memory.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const { code = "", title = "", link = "" } = find("#room", root).dataset;
  history.replaceState(null, "", location.pathname); // This screen may be on the wall next.
  rememberRoom(code, { title, link });
  mountCopy(root);
  mountLan(root);
  const refresh = keepLive(find("#live", root), 1000);

  /**
   * @param {string} path Under the room's.
   * @param {object} wanted
   */
  async function change(path, wanted) {
    await request("PATCH", `/rooms/${code}${path}`, wanted);
    await refresh();
  }

  onTap(root, "[data-change]", (button) => change("", JSON.parse(String(button.dataset.change))));
  mountSeats(root, change);

  onSubmit(find("#deadline", root), (fields) => {
    const typed = String(fields.get("closes_at"));
    return change("", { closes_at: typed ? new Date(typed).toISOString() : null });
  });

  onTap(root, "#delete", async () => {
    if (!(await ask(find("#confirm-delete", root)))) return;
    await deleteRoom(code);
    forgetRoom(code);
    await leave(() => location.assign("/sala"));
  });
}

/**
 * @param {HTMLElement} root
 * @param {(path: string, wanted: object) => Promise<void>} change
 */
function mountSeats(root, change) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#seat", root);
  let seat = "";

  onTap(root, "[data-seat]", (button) => {
    seat = String(button.dataset.seat);
    /** @type {HTMLInputElement} */ (find("input", dialog)).value = String(button.dataset.name);
    find("#remove", dialog).hidden = button.matches(".removed");
    find("#readmit", dialog).hidden = !button.matches(".removed");
    dialog.showModal();
  });

  onSubmit(find("form", dialog), async (fields, choice) => {
    await change(`/players/${seat}`, choice ? JSON.parse(choice) : { name: fields.get("name") });
    dialog.close();
    document.getElementById(`seat-${seat}`)?.focus(); // Its button was drawn anew.
  });
}

/** @param {string} code */
async function deleteRoom(code) {
  try {
    await request("DELETE", `/rooms/${code}`);
  } catch (error) {
    // If the first reply was lost, the request sent again finds the room already gone.
    const gone = error instanceof Refusal && error.code === "not_the_teacher" && error.afterRetry;
    if (!gone) throw error;
  }
}
