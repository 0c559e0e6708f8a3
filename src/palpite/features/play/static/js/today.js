// The day, by the backend's date, and how the player stands with its puzzles.

import { page } from "#backend/page.js";
import { explain } from "#web/js/action.js";
import { counted, find, findAll, text } from "#web/js/dom.js";

/**
 * @param {HTMLElement} root
 * @param {() => void} [onChange]
 */
export function mount(root, onChange = () => {}) {
  /** @type {Today & {deadline: number}} `deadline` is the next day's, by this device's clock. */
  const today = { ...page.firstToday(), deadline: 0 };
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
    for (const link of findAll("[data-still-open]", root)) {
      const id = today.still_open[String(link.dataset.stillOpen)];
      link.hidden = !id;
      link.setAttribute("href", `${link.dataset.page}#game/${id}`);
    }
  }

  async function refresh() {
    try {
      Object.assign(today, await page.today());
      adopt();
      onChange();
    } catch (error) {
      explain(error);
    }
  }

  adopt();
  addEventListener("pageshow", (event) => {
    if (event.persisted) refresh(); // Back, from a game.
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refresh();
  });
  return { today, refresh };
}

/**
 * @param {HTMLElement} root
 * @param {number} count Of the words to review.
 */
export function showDue(root, count) {
  find("#due-words", root).hidden = count === 0;
  find("#due-words", root).textContent = counted("due", count);
}
