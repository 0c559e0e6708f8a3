// The teacher's live board and controls.

import { request } from "../lib/api.js";
import "../lib/copy.js";
import { find, onSubmit } from "../lib/dom.js";
import "../lib/lan.js";
import { keepLive } from "../lib/live.js";
import { rememberRoom } from "./memory.js";

const { code = "", title = "", link = "" } = find("#room").dataset;
/** @type {HTMLDialogElement} */
const dialog = find("#seat");
const refresh = keepLive(1000);
let seat = "";

history.replaceState(null, "", location.pathname); // This screen may be on the wall next.
rememberRoom(code, { title, link });

find("#live").addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (button?.dataset.change) {
    await request(`/rooms/${code}`, JSON.parse(button.dataset.change), "PATCH");
    refresh();
  } else if (button?.dataset.seat) {
    seat = button.dataset.seat;
    /** @type {HTMLInputElement} */ (find("input", dialog)).value = String(button.dataset.name);
    find("#remove").hidden = button.matches(".removed");
    find("#readmit").hidden = !button.matches(".removed");
    dialog.showModal();
  }
});

onSubmit(find("form", dialog), async (fields, button) => {
  const change = button?.getAttribute("value");
  const body = change ? JSON.parse(change) : Object.fromEntries(fields);
  await request(`/rooms/${code}/players/${seat}`, body, "PATCH");
  dialog.close();
  refresh();
});

onSubmit(find("#deadline"), async (fields) => {
  const typed = String(fields.get("closes_at"));
  await request(
    `/rooms/${code}`,
    { closes_at: typed ? new Date(typed).toISOString() : null },
    "PATCH",
  );
  refresh();
});

onSubmit(find("#delete form"), async () => {
  await request(`/rooms/${code}`, {}, "DELETE");
  rememberRoom(code);
  location.assign("/sala");
});
