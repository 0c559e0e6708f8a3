// What a classroom adds to the play screen.

import { leave, onTap } from "../lib/action.js";
import { request } from "../lib/api.js";
import { find, text } from "../lib/dom.js";
import { Refusal } from "../lib/refusal.js";

/**
 * @param {HTMLElement} root
 * @returns {(view: View) => void} Shows a game.
 */
export function mount(root) {
  // In place of this word's entry in the history, or Back would give the recall step away.
  onTap(root, "#next-word", (link) => location.replace(String(link.getAttribute("href"))));

  return ({ room, answers }) => {
    find("#after", root).hidden = room !== null;
    find("#room", root).hidden = room === null;
    find("#next-word", root).hidden = room === null;
    find("#withheld", root).hidden = answers !== null;
    if (!room) return;
    find("#room", root).textContent = text("roomPlace", room);
    find("#room", root).setAttribute("href", `/sala/${room.code}`);
    find("#next-word", root).setAttribute("href", `#room/${room.code}`);
    if (room.picture === "battery") document.documentElement.dataset.picture = room.picture;
  };
}

/**
 * The student's game in a room. If there is none, or it is of another kind, leaves this page.
 * @param {string} code
 * @returns {Promise<any>}
 */
export async function nextInRoom(code) {
  const room = encodeURIComponent(code);
  const view = await request("POST", `/rooms/${room}/next`).catch((error) => {
    if (error instanceof Refusal) return null; // The room's page says why.
    throw error;
  });
  if (view && location.pathname === `/${view.kind}`) return view;
  await leave(() => location.replace(view ? `/${view.kind}#game/${view.id}` : `/sala/${room}`));
}

/**
 * If a refusal means that the room no longer takes moves, its page says so and shows the results.
 * @param {View} view
 * @param {Refusal} refusal
 */
export function leaveIfShutOut({ room }, { code }) {
  const shutOut = code === "room_closed" || code === "removed_from_room";
  if (room && shutOut) location.replace(`/sala/${room.code}`);
}
