// The rooms that this browser's teacher has opened.

import { recall, remember } from "../lib/storage.js";

const KEY = "rooms";

/** @typedef {{title: string, link: string}} RememberedRoom */

/** @returns {Record<string, RememberedRoom>} By code. */
export function rememberedRooms() {
  return recall(KEY, {});
}

/**
 * @param {string} code
 * @param {RememberedRoom} room
 */
export function rememberRoom(code, room) {
  remember(KEY, { ...rememberedRooms(), [code]: room });
}

/** @param {string} code */
export function forgetRoom(code) {
  const rooms = rememberedRooms();
  delete rooms[code];
  remember(KEY, rooms);
}
