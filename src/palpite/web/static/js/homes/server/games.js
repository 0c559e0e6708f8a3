// The games, over the server's API.

import { leave } from "../../lib/action.js";
import { make, request } from "../../lib/api.js";
import { dataIn } from "../../lib/dom.js";
import { Refusal } from "../../lib/refusal.js";

/** @type {GamesHome} */
export const games = {
  left: () => dataIn("#left").unfinished,
  casual: (kind) => request("GET", `/me/unfinished?kind=${kind}`),
  // A day's puzzle needs no key: asking again returns it.
  start: (wanted) => (wanted.day ? request("POST", "/games", wanted) : make("/games", wanted)),
  get: (id) => request("GET", `/games/${encodeURIComponent(id)}`),
  open: async (name, key) => (name === "#room" ? nextInRoom(key) : null),
  move,
  hintLevels: () => [...dataIn("#hint-names").keys()],
  hint: (id, level) => request("POST", `/games/${id}/hints`, { level }),
  results: (id) => request("GET", `/games/${id}/results`),
  async challenge(wanted) {
    const { id, url } = await make("/challenges", wanted);
    return { url, page: `/challenge/${id}` };
  },
};

/** @type {GamesHome["move"]} */
async function move({ id, turn, room }, guess) {
  try {
    return await request("POST", `/games/${id}/moves`, { turn, ...guess });
  } catch (error) {
    const code = error instanceof Refusal ? error.code : "";
    // If the room no longer takes moves, its page says so and shows the results.
    const shutOut = code === "room_closed" || code === "removed_from_room";
    if (room && shutOut) location.replace(`/sala/${room.code}`);
    throw error;
  }
}

/**
 * The student's game in a room. If there is none, or it is of another kind, leaves this page.
 * @param {string} code
 */
async function nextInRoom(code) {
  const room = encodeURIComponent(code);
  const view = await request("POST", `/rooms/${room}/next`).catch((error) => {
    if (error instanceof Refusal) return null; // The room's page says why.
    throw error;
  });
  if (view && location.pathname === `/${view.kind}`) return view;
  await leave(() => location.replace(view ? `/${view.kind}#game/${view.id}` : `/sala/${room}`));
}
