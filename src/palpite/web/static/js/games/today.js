// The server's date, and how the player stands with its puzzles. The device's date plays no part.

import { explain } from "../lib/action.js";
import { request } from "../lib/api.js";
import { dataIn, find, findAll, text } from "../lib/dom.js";

/**
 * @param {HTMLElement} root
 * @param {() => void} [onChange]
 */
export function mount(root, onChange = () => {}) {
  /** @type {Today & {deadline: number}} `deadline` is the next day's, by this device's clock. */
  const today = dataIn("#today", root);
  let timer = 0;

  function adopt() {
    today.deadline = Date.now() + today.seconds_left * 1000;
    clearTimeout(timer);
    timer = setTimeout(refresh, (today.seconds_left + 1) * 1000);
    for (const link of findAll("[data-puzzle]", root)) {
      const status = today.statuses[String(link.dataset.puzzle)];
      link.dataset.status = status ?? "";
      find("small", link).textContent = text(status ? `daily-${status}` : "dailyNew");
    }
  }

  async function refresh() {
    try {
      Object.assign(today, await request("GET", "/me/today"));
      adopt();
      onChange();
    } catch (error) {
      explain(error);
    }
  }

  adopt();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refresh();
  });
  return { today, refresh };
}
