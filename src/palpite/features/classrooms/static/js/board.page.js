// The teacher's live board and controls.

import { ask, explain, leave, onSubmit, onTap } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { mount as mountCopy } from "#web/js/copy.js";
import { asLocalField, mountTimes } from "#web/js/dates.js";
import { find, findAll, text } from "#web/js/dom.js";
import { mount as mountLan } from "#web/js/lan.js";
import { keepLive } from "#web/js/live.js";
import { startPage } from "#web/js/page.js";
import { Refusal } from "#web/js/refusal.js";
import { mountKeyNotice, mountLeaving } from "#web/js/teacher-key.js";
import { keepScreenAwake } from "#web/js/wake-lock.js";

/** @typedef {(path: string, wanted: object) => Promise<any>} Change `path` is under the room's. */

/** @param {HTMLElement} root */
function mount(root) {
  const { code = "" } = find("#room", root).dataset;
  const token = location.hash.slice(1);
  history.replaceState(null, "", location.pathname); // This screen may be on the projector next.
  // This browser may be the teacher's by a link code, and not yet know the room's own link.
  const headers = { authorization: `Bearer ${token}` };
  if (token) request("POST", `/rooms/${code}/teacher`, undefined, headers).catch(explain);
  mountCopy(root);
  mountLan(root);
  mountTimes(root);
  const live = find("[data-live]", root);
  const refresh = keepLive(live);

  /** @type {Change} */
  async function change(path, wanted) {
    const answer = await request("PATCH", `/rooms/${code}${path}`, wanted);
    await refresh();
    return answer;
  }

  onTap(root, "[data-change]", async ({ dataset }) => {
    if (dataset.asks && !(await ask(find(`#${dataset.asks}`, root)))) return;
    await change("", JSON.parse(`${dataset.change}`));
  });
  onTap(root, "[data-settles]", async ({ dataset }) => {
    if (dataset.unassigns) await change(`/players/${dataset.unassigns}`, { pupil: "" });
    await change("/claims", JSON.parse(`${dataset.settles}`));
  });
  mountSeats(root, change);
  mountSettings(find("#room-settings", root), live, change);
  onTap(root, "#delete", async () => {
    if (!(await ask(find("#confirm-delete", root)))) return;
    await deleteRoom(code);
    await leave(() => location.assign("/sala"));
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} live
 * @param {Change} change
 */
function mountSettings(form, live, change) {
  const deadline = /** @type {HTMLInputElement} */ (find("[name=closes_at]", form));
  const sharing = /** @type {HTMLInputElement} */ (find("[name=sharing]", form));
  const status = find("#settings-saved", form);
  const shown = () => JSON.stringify([...new FormData(form)]);
  const settings = () => JSON.parse(String(find("[data-settings]", live).dataset.settings));

  /** Reopen and other tabs change these too. A field shows its default until it is edited. */
  function followTheBoard() {
    const saved = settings();
    const moment = saved.closes_at && asLocalField(new Date(saved.closes_at));
    // Setting it again would wipe a date that is half typed.
    if (deadline.defaultValue !== moment) deadline.defaultValue = moment;
    sharing.defaultChecked = saved.sharing;
  }

  /** Only these are sent, so that an old tab undoes nothing. */
  function edits() {
    /** @type {Record<string, unknown>} */
    const edited = {};
    if (deadline.value !== deadline.defaultValue) {
      edited.closes_at = deadline.value ? new Date(deadline.value).toISOString() : null;
    }
    if (sharing.checked !== sharing.defaultChecked) edited.sharing = sharing.checked;
    const option = form.querySelector("select")?.selectedOptions[0];
    if (option && !option.defaultSelected) edited.class_id = option.value || null;
    return edited;
  }

  followTheBoard();
  new MutationObserver(followTheBoard).observe(live, { childList: true });
  form.addEventListener("input", () => status.replaceChildren());
  onSubmit(form, async () => {
    const reopens = "closes_at" in edits() && settings().is_past_deadline;
    if (reopens && !(await ask(find("#confirm-reopen")))) return;
    const sent = shown();
    await change("", edits());
    status.textContent = text(shown() === sent ? "saved" : "unsaved"); // A reply may be slow.
    if (Object.keys(edits()).length === 0) form.reset(); // The fields then follow again.
  });
}

/**
 * @param {HTMLElement} root
 * @param {Change} change
 */
function mountSeats(root, change) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#seat", root);
  /** @type {DOMStringMap} The card's `seat`, `name` and `pupil`. */
  let card = {};

  onTap(root, "[data-seat]", (button) => {
    card = button.dataset;
    find("#seat-title", dialog).textContent = button.title;
    for (const field of /** @type {HTMLInputElement[]} */ (findAll("[name]", dialog))) {
      field.value = String(card[field.name]);
    }
    find("#remove", dialog).hidden = button.matches(".removed");
    find("#readmit", dialog).hidden = !button.matches(".removed");
    dialog.showModal();
  });

  onSubmit(find("form", dialog), async (fields, choice) => {
    // Only edits are sent: "Nobody" may stand for a student who is off the roll for now.
    const edited = [...fields].filter(([field, value]) => value !== card[field]);
    const wanted = { ...Object.fromEntries(edited), ...JSON.parse(choice || "{}") };
    const { name } = await change(`/players/${card.seat}`, wanted);
    card = { ...card, ...wanted, name };
    const wasNumbered = name !== String(fields.get("name")).trim() && /\(\d+\)$/.test(name);
    if (wasNumbered) throw new Refusal(text("nameTaken", { name }));
    dialog.close();
    document.getElementById(`seat-${card.seat}`)?.focus(); // Its button was drawn anew.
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

startPage(keepScreenAwake, mount, mountKeyNotice, mountLeaving);
