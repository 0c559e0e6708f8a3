// The server's date, and how the player stands with its puzzles. The device's date plays no part.

import { request } from "./api.js";
import { find, findAll, text } from "./dom.js";

/** @type {Today} */
export let today = JSON.parse(find("#today").textContent);
/** When the next words come, by this device's clock. */
export let deadline = 0;
let timer = 0;

adopt();
document.addEventListener("visibilitychange", () => document.hidden || refreshToday());

export async function refreshToday() {
  today = await request("/me/today");
  adopt();
  document.dispatchEvent(new Event("today"));
}

function adopt() {
  deadline = Date.now() + today.seconds_left * 1000;
  clearTimeout(timer);
  timer = setTimeout(refreshToday, (today.seconds_left + 1) * 1000);
  for (const link of findAll("[data-puzzle]")) {
    const status = today.statuses[String(link.dataset.puzzle)];
    link.dataset.status = status ?? "";
    find("small", link).textContent = text(status ? `daily-${status}` : "dailyNew");
  }
}
