// The server's date, and how the player stands with its puzzles. The device's date plays no part.

import { request } from "../lib/api.js";
import { find, findAll, text } from "../lib/dom.js";

/** @type {Today & {deadline: number}} `deadline` is the next words' time, by this device's clock. */
export const today = JSON.parse(find("#today").textContent);
let timer = 0;

adopt();
document.addEventListener("visibilitychange", () => document.hidden || refreshToday());

export async function refreshToday() {
  Object.assign(today, await request("/me/today"));
  adopt();
  document.dispatchEvent(new Event("today"));
}

function adopt() {
  today.deadline = Date.now() + today.seconds_left * 1000;
  clearTimeout(timer);
  timer = setTimeout(refreshToday, (today.seconds_left + 1) * 1000);
  for (const link of findAll("[data-puzzle]")) {
    const status = today.statuses[String(link.dataset.puzzle)];
    link.dataset.status = status ?? "";
    find("small", link).textContent = text(status ? `daily-${status}` : "dailyNew");
  }
}
