// What a day's puzzle adds to the play screen: its date, the streak, and the next day's word.

import { countDown } from "../lib/countdown.js";
import { find, text } from "../lib/dom.js";
import { refreshToday, today } from "./today.js";

/** @type {View | null} */
let shown = null;

countDown(find("#countdown"), () => today.deadline);
document.addEventListener("today", draw);

/** @param {View} view */
export function showDay(view) {
  shown = view;
  draw();
  if (view.mode === "daily" && view.status !== today.statuses[view.puzzle]) refreshToday();
}

function draw() {
  if (!shown) return;
  const { day, mode, puzzle } = shown;
  // By hand, since the first use of Intl takes a slow phone a tenth of a second.
  const parts = day?.split("-").slice(day.startsWith(today.day.slice(0, 4)) ? 1 : 0) ?? [];
  if (document.documentElement.lang !== "en") parts.reverse();
  find("#day").textContent = parts.join("/");
  find("#new-day").hidden = mode !== "daily" || String(day) >= today.day;
  find("#new-day").setAttribute("href", `#day/${puzzle}/today`);
  find("#daily-standing").hidden = mode !== "daily";
  find("#daily-standing").setAttribute("href", `/stats?puzzle=${puzzle}`);
  find("#streak").textContent = text("streak", { count: today.streaks[puzzle] });
  find("#restart").hidden = mode !== "practice" && mode !== "friend";
}
