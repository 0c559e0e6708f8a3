// The games, over the server's API.

import { leave } from "#web/js/action.js";
import { make, request } from "#web/js/api.js";
import { dataIn } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { recall, remember } from "#web/js/storage.js";

const ROOM_GAME_KEY = "palpite:room game";
/** @type {Record<string, string>} After these refusals, the room's page says what happened. */
const WAYS_OUT = {
  room_closed: "",
  removed_from_room: "",
  word_voided: "#voided",
  no_such_game: "#moved",
};

/** @type {GamesBackend} */
export const games = {
  left: () => dataIn("#left").unfinished,
  casual: (kind) => request("GET", `/me/unfinished?kind=${kind}`),
  // A day's puzzle needs no key: asking again returns it.
  start: (wanted) => (wanted.day ? request("POST", "/games", wanted) : make("/games", wanted)),
  get,
  open: async (name, key) => (name === "#room" ? nextInRoom(key) : null),
  move: ({ id, turn }, guess) =>
    inItsRoom(id, request("POST", `/games/${id}/moves`, { turn, ...guess })),
  hint: (id, level) => request("POST", `/games/${id}/hints`, { level }),
  markUnknown: (id, place, unknown) => request("PATCH", `/games/${id}/words/${place}`, { unknown }),
  results: (id) => request("GET", `/games/${id}/results`),
  async challenge(wanted) {
    const { id, url } = await make("/challenges", wanted);
    return { url, page: `/challenge/${id}` };
  },
};

/** @type {GamesBackend["get"]} */
async function get(id) {
  const view = await inItsRoom(id, request("GET", `/games/${encodeURIComponent(id)}`));
  const { room, status } = view;
  // A finished game in the browser's history would give the recall step away.
  if (room?.recall && status !== "playing")
    await leave(() => location.replace(`/sala/${room.code}`));
  return view;
}

/**
 * @param {string} id
 * @param {Promise<View>} answer About that game. If its room no longer takes it, leaves this page.
 */
async function inItsRoom(id, answer) {
  try {
    return noteRoom(await answer);
  } catch (error) {
    const last = recall(ROOM_GAME_KEY, { id: "", code: "" });
    const hash = error instanceof Refusal ? WAYS_OUT[String(error.code)] : undefined;
    if (last.id === id && hash !== undefined) location.replace(`/sala/${last.code}${hash}`);
    throw error;
  }
}

/** @param {View} view Once a game is gone, only this browser knows which room it was in. */
function noteRoom(view) {
  if (view.room) remember(ROOM_GAME_KEY, { id: view.id, code: view.room.code });
  return view;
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
  if (view && location.pathname === `/${view.kind}`) return noteRoom(view);
  await leave(() => location.replace(view ? `/${view.kind}#game/${view.id}` : `/sala/${room}`));
  return null;
}
