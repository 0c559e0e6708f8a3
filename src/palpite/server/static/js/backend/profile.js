// The player's history. The server writes into each page the part that it shows.

import { request } from "#web/js/api.js";
import { dataIn } from "#web/js/dom.js";
import { dropRoomCookies } from "#web/js/teacher-key.js";

/** @type {ProfileBackend} */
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
