// A month of past days, each a link to its puzzle.

import { page } from "#backend/page.js";
import { profile } from "#backend/profile.js";
import { addDays } from "#web/js/dates.js";
import { element, find, text } from "#web/js/dom.js";
import { startPage } from "#web/js/page.js";
import { chosenPuzzle } from "./puzzle.js";

/** @param {HTMLElement} root */
function mount(root) {
  const puzzle = chosenPuzzle(root);
  const calendar = find(".calendar", root);
  const today = page.firstToday().day;
  const firstDay = String(calendar.dataset.firstDay);
  const asked = new URLSearchParams(location.search).get("month") ?? "";
  const isKnown = /^\d{4}-(?:0[1-9]|1[0-2])-/.test(asked) && asked >= firstDay && asked <= today;
  const month = (isKnown ? asked : today).slice(0, "2026-03".length);
  const first = `${month}-01`;

  const earlier = addDays(first, -1);
  const later = `${addDays(first, 31).slice(0, month.length)}-01`;
  find("#month", root).textContent = written(first, { year: "numeric", month: "long" });
  offerMonth(
    find("#earlier", root),
    earlier >= firstDay && `?puzzle=${puzzle.name}&month=${earlier}`,
  );
  offerMonth(find("#later", root), later <= today && `?puzzle=${puzzle.name}&month=${later}`);

  const statuses = profile.pastDays(puzzle.name);
  /** @param {string} day */
  function cell(day) {
    if (!day.startsWith(month)) return element("td", {});
    const number = String(new Date(day).getUTCDate());
    if (day > today) return element("td", {}, number);
    const href = `${page.address(puzzle.kind)}#day/${puzzle.name}/${day}`;
    const link = element("a", { href, "data-status": statuses[day] ?? "" }, number);
    if (day === today) link.setAttribute("aria-current", "date");
    if (statuses[day])
      link.append(element("span", { class: "unseen" }, `, ${text(statuses[day])}`));
    return element("td", {}, link);
  }

  const weeks = weeksOf(first);
  const names = weeks[0].map((day) =>
    element("th", { scope: "col" }, written(day, { weekday: "short" })),
  );
  const rows = weeks.map((week) => element("tr", {}, ...week.map(cell)));
  calendar.replaceChildren(element("tr", {}, ...names), ...rows);
}

/** @param {string} first Of a month. Its weeks run from Sunday. */
function weeksOf(first) {
  const weeks = [];
  let sunday = addDays(first, -new Date(first).getUTCDay());
  while (sunday <= first || sunday.startsWith(first.slice(0, -2))) {
    weeks.push([0, 1, 2, 3, 4, 5, 6].map((offset) => addDays(sunday, offset)));
    sunday = addDays(sunday, 7);
  }
  return weeks;
}

/**
 * @param {HTMLElement} link
 * @param {string | false} address
 */
function offerMonth(link, address) {
  if (address) link.setAttribute("href", address);
  else link.style.visibility = "hidden"; // It keeps its room, so the title stays in the middle.
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
function written(day, parts) {
  const language = document.documentElement.lang;
  return new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
}

startPage(mount);
