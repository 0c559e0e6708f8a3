// What a classroom adds to the play screen.

import { request } from "../lib/api.js";
import { find, text } from "../lib/dom.js";

/**
 * The student's game in a room. If there is none, or it is of the other kind, leaves this page.
 * @param {string} code
 * @returns {Promise<any>}
 */
export async function nextInRoom(code) {
  const room = encodeURIComponent(code);
  const view = await request(`/rooms/${room}/next`, {}).catch(() => null); // Its page says why.
  if (view && location.pathname === `/${view.kind}`) return view;
  location.replace(view ? `/${view.kind}#game/${view.id}` : `/sala/${room}`);
  return new Promise(() => {});
}

// In place of this word's entry in the history, or Back would give the recall step away.
find("#next-word").addEventListener("click", (event) => {
  event.preventDefault();
  location.replace(String(find("#next-word").getAttribute("href")));
});

/**
 * If a refusal means that the room no longer takes moves, its page says so and shows the results.
 * @param {View} view
 * @param {string} code
 */
export function leaveIfShutOut({ room }, code) {
  if (room && ["room_closed", "removed_from_room"].includes(code))
    location.replace(`/sala/${room.code}`);
}

/** @param {View} view */
export function showRoom({ room, answers }) {
  find("#after").hidden = room !== null;
  find("#room").hidden = find("#next-word").hidden = room === null;
  find("#withheld").hidden = answers !== null;
  if (!room) return;
  find("#room").textContent = text("roomPlace", room);
  find("#room").setAttribute("href", `/sala/${room.code}`);
  find("#next-word").setAttribute("href", `#room/${room.code}`);
  if (room.picture === "battery") document.documentElement.dataset.picture = room.picture;
}
