// The player's history. The server writes into each page the part that it shows.

import { request } from "../../lib/api.js";
import { dataIn } from "../../lib/dom.js";

/** @type {ProfileHome} */
export const profile = {
  summary(puzzle) {
    const all = dataIn("#summary");
    return { ...all, statistics: all.statistics[puzzle] };
  },
  pastDays: () => dataIn("#past-days"),
  counts: () => request("GET", "/me/counts"),
  erase: () => request("DELETE", "/me"),
};
