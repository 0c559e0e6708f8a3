// Hands the server the list of a teacher's rooms that a browser may hold from the first release.

import { request } from "../lib/api.js";
import { Refusal } from "../lib/refusal.js";
import { recall, remember } from "../lib/storage.js";

const KEY = "rooms";

/** @returns {Promise<boolean>} Whether the server learnt of any. Each is offered to it once. */
export async function adoptRememberedRooms() {
  /** @type {Record<string, {link: string, offered?: boolean}>} By code. */
  const rooms = recall(KEY, {});
  let hasAdopted = false;
  for (const [code, room] of Object.entries(rooms)) {
    if (room.offered) continue;
    try {
      const headers = { authorization: `Bearer ${room.link.split("#")[1]}` };
      await request("POST", `/rooms/${encodeURIComponent(code)}/teacher`, undefined, headers);
      hasAdopted = true;
    } catch (error) {
      // The room is gone, or its link was replaced.
      if (!(error instanceof Refusal && error.code === "not_the_teacher")) throw error;
    }
    room.offered = true;
    remember(KEY, rooms);
  }
  return hasAdopted;
}
