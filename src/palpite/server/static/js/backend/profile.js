// The player's history. The server writes into each page the part that it shows.

import { request } from "#web/js/api.js";
import { dataIn } from "#web/js/dom.js";

/** @type {ProfileHome} */
export const profile = {
  summary(puzzle) {
    const all = dataIn("#summary");
    return { ...all, statistics: all.statistics[puzzle] };
  },
  pastDays: () => dataIn("#past-days"),
  counts: () => request("GET", "/me/counts"),
  async erase() {
    await dropRoomCookies();
    await request("DELETE", "/me");
  },
};

/** A room that was made on this browser also left a cookie of its own here. */
export async function dropRoomCookies() {
  /** @type {{code: string}[]} */
  const rooms = await request("GET", "/rooms");
  for (const { code } of rooms) await request("DELETE", `/me/room-cookies/${code}`);
}
