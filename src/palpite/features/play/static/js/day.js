// What a day's puzzle adds to the play screen: its date, the streak, and what to play next.
// A review is a part of the day too.

import { page } from "#backend/page.js";
import { explain } from "#web/js/action.js";
import { countDown } from "#web/js/dates.js";
import { find, findAll, text } from "#web/js/dom.js";
import { isCasual } from "#web/js/modes.js";
import { say } from "./message.js";
import { mount as mountToday, showDue } from "./today.js";

/**
 * @param {HTMLElement} root
 * @returns {(view: View) => void} Shows a game.
 */
export function mount(root) {
  /** @type {View | null} */
  let shown = null;
  /** @type {number | null} How many words are left, once a review's game has ended. */
  let due = null;
  const { today, refresh } = mountToday(root, draw);
  countDown(find("#countdown", root), () => today.deadline);

  function draw() {
    if (!shown) return;
    const { day, mode, puzzle } = shown;
    const language = document.documentElement.lang;
    find("#day", root).textContent = day ? shortDate(day, today.day, language) : "";
    if (shown.is_review) find("#day", root).textContent = text("reviewing");
    find("#new-day", root).hidden = mode !== "daily" || String(day) >= today.day;
    find("#new-day", root).setAttribute("href", `#day/${puzzle}/today`);
    find("#daily-standing", root).hidden = mode !== "daily";
    find("#daily-standing", root).setAttribute("href", `${page.address("stats")}?puzzle=${puzzle}`);
    find("#streak", root).textContent = text("streak", { count: today.streaks[puzzle] });
    find("#restart", root).hidden = !isCasual(shown);
    if (shown.status !== "playing") offerNext(shown);
  }

  /** @param {View} view After the words to review come the day's puzzles, and then sharing. */
  function offerNext({ mode, puzzle, is_review }) {
    const isDaily = mode === "daily";
    const links = findAll("[data-next]", root);
    const left = links.filter(({ dataset }) => {
      const isShown = isDaily && dataset.next === puzzle;
      return !isShown && (today.statuses[String(dataset.next)] ?? "playing") === "playing";
    });
    const next = is_review && due !== 0 ? undefined : left[0];
    for (const link of links) link.hidden = link !== next;
    showDue(root, is_review ? (due ?? 0) : 0);
    find("#again", root).hidden = is_review || (isDaily && next !== undefined);
    find("#again", root).classList.toggle("primary", !isDaily && !next);
    find("#share", root).classList.toggle("primary", isDaily && !next);
  }

  /** @param {View} view */
  async function countDue(view) {
    const count = await page.due();
    if (view !== shown) return;
    due = count;
    draw();
    if (count === 0) say(root, `🎉 ${text("reviewDone")}`);
  }

  return (view) => {
    shown = view;
    due = null;
    draw();
    if (view.is_review && view.status !== "playing") countDue(view).catch(explain);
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
