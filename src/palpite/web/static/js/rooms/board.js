// The teacher's live board and controls.

import { ask, explain, leave, onSubmit, onTap } from "../lib/action.js";
import { request } from "../lib/api.js";
import { mount as mountCopy } from "../lib/copy.js";
import { find, findAll, text } from "../lib/dom.js";
import { mount as mountLan } from "../lib/lan.js";
import { keepLive } from "../lib/live.js";
import { Refusal } from "../lib/refusal.js";
import { asLocalField, mount as mountTimes } from "../lib/times.js";

/** @typedef {(path: string, wanted: object) => Promise<any>} Change `path` is under the room's. */

/** @param {HTMLElement} root */
export function mount(root) {
  const { code = "" } = find("#room", root).dataset;
  const token = location.hash.slice(1);
  history.replaceState(null, "", location.pathname); // This screen may be on the wall next.
  // A teacher's link lists its room, even in a browser that has the room's cookie already.
  if (token) request("POST", `/rooms/${code}/teacher`).catch(explain);
  mountCopy(root);
  mountLan(root);
  mountTimes(root);
  const refresh = keepLive(find("[data-live]", root));

  /** @type {Change} */
  async function change(path, wanted) {
    const answer = await request("PATCH", `/rooms/${code}${path}`, wanted);
    await refresh();
    return answer;
  }

  onTap(root, "[data-change]", ({ dataset }) => change("", JSON.parse(`${dataset.change}`)));
  onTap(root, "[data-settles]", ({ dataset }) =>
    change("/claims", JSON.parse(`${dataset.settles}`)),
  );
  mountSeats(root, change);
  mountSettings(find("#room-settings", root), change);
  onTap(root, "#delete", async () => {
    if (!(await ask(find("#confirm-delete", root)))) return;
    await deleteRoom(code);
    await leave(() => location.assign("/sala"));
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {Change} change
 */
function mountSettings(form, change) {
  const deadline = /** @type {HTMLInputElement} */ (find("[name=closes_at]", form));
  const status = find("#settings-saved", form);
  const { moment } = deadline.dataset;
  deadline.value = moment ? asLocalField(new Date(moment)) : "";

  /** @returns {Record<string, unknown>} */
  function settings() {
    const fields = new FormData(form);
    const closes_at = deadline.value ? new Date(deadline.value).toISOString() : null;
    return { closes_at, sharing: fields.has("sharing"), class_id: fields.get("class_id") || null };
  }

  let kept = settings();
  form.addEventListener("input", () => status.replaceChildren());
  onSubmit(form, async () => {
    // Only what was changed here: another tab may have changed the rest.
    const now = settings();
    await change("", Object.fromEntries(Object.entries(now).filter(([k, v]) => v !== kept[k])));
    kept = now;
    status.textContent = String(status.dataset.saved);
  });
}

/**
 * @param {HTMLElement} root
 * @param {Change} change
 */
function mountSeats(root, change) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#seat", root);
  let seat = "";

  onTap(root, "[data-seat]", (button) => {
    seat = String(button.dataset.seat);
    find("#seat-title", dialog).textContent = button.title;
    for (const field of /** @type {HTMLInputElement[]} */ (findAll("[name]", dialog))) {
      field.value = String(button.dataset[field.name]);
    }
    find("#remove", dialog).hidden = button.matches(".removed");
    find("#readmit", dialog).hidden = !button.matches(".removed");
    dialog.showModal();
  });

  onSubmit(find("form", dialog), async (fields, choice) => {
    const wanted = { ...Object.fromEntries(fields), ...JSON.parse(choice || "{}") };
    const { name } = await change(`/players/${seat}`, wanted);
    const wasNumbered = name !== wanted.name.trim() && /\(\d+\)$/.test(name);
    if (wasNumbered) throw new Refusal(text("nameTaken", { name }));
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
