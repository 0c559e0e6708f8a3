// What a day's puzzle adds to the play screen: its date, the streak, and what to play next.

import { page } from "#backend/page.js";
import { countDown } from "#web/js/dates.js";
import { find, findAll, text } from "#web/js/dom.js";
import { isCasual } from "#web/js/modes.js";
import { mount as mountToday } from "./today.js";

/**
 * @param {HTMLElement} root
 * @returns {(view: View) => void} Shows a game.
 */
export function mount(root) {
  /** @type {View | null} */
  let shown = null;
  const { today, refresh } = mountToday(root, draw);
  countDown(find("#countdown", root), () => today.deadline);

  function draw() {
    if (!shown) return;
    const { day, mode, puzzle } = shown;
    const language = document.documentElement.lang;
    find("#day", root).textContent = day ? shortDate(day, today.day, language) : "";
    find("#new-day", root).hidden = mode !== "daily" || String(day) >= today.day;
    find("#new-day", root).setAttribute("href", `#day/${puzzle}/today`);
    find("#daily-standing", root).hidden = mode !== "daily";
    find("#daily-standing", root).setAttribute("href", `${page.address("stats")}?puzzle=${puzzle}`);
    find("#streak", root).textContent = text("streak", { count: today.streaks[puzzle] });
    find("#restart", root).hidden = !isCasual(shown);
    offerNext(shown);
  }

  /** @param {View} view After a day's puzzle comes the next, and after the last, sharing. */
  function offerNext({ mode, puzzle }) {
    const links = findAll("[data-next]", root);
    const next = links.find((link) => {
      const name = String(link.dataset.next);
      const isLeft = name !== puzzle && (today.statuses[name] ?? "playing") === "playing";
      return mode === "daily" && isLeft;
    });
    for (const link of links) link.hidden = link !== next;
    find("#again", root).hidden = next !== undefined;
    find("#again", root).classList.toggle("primary", mode !== "daily");
    find("#share", root).classList.toggle("primary", mode === "daily" && !next);
  }

  return (view) => {
    shown = view;
    draw();
    if (view.mode === "daily" && view.status !== today.statuses[view.puzzle]) refresh();
  };
}

/**
 * By hand, since the first use of Intl takes a slow phone a tenth of a second.
 * @param {string} day Such as 2026-03-10.
 * @param {string} today Its year goes without saying.
 * @param {string} language
 */
export function shortDate(day, today, language) {
  const [year, month, dayOfMonth] = day.split("-");
  const parts = today.startsWith(year) ? [month, dayOfMonth] : [year, month, dayOfMonth];
  if (language !== "en") parts.reverse();
  return parts.join("/");
}
