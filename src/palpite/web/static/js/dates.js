// Dates and times. A day is text such as 2026-03-10, which sorts as the days do.

import { findAll } from "./dom.js";

const DAY_MS = 24 * 3600 * 1000;
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_STYLES = {
  day: { dateStyle: "short" },
  clock: { timeStyle: "medium" },
  time: { dateStyle: "short", timeStyle: "short" },
};

/**
 * @param {string} day
 * @param {number} count
 */
export function addDays(day, count) {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/**
 * @param {string} from
 * @param {string} to
 */
export function daysBetween(from, to) {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The day of a moment in this device's time zone. By default, today. */
export function localDay(moment = Date.now()) {
  return asLocalField(new Date(moment)).slice(0, 10);
}

/**
 * In the page's language and this device's time zone.
 * @param {string | number} moment
 */
export function writtenTime(moment, style = "time") {
  return new Date(moment).toLocaleString(document.documentElement.lang, TIME_STYLES[style]);
}

/** @param {number} seconds Gives them as "01:02:03". */
export function writtenDuration(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/** @param {ParentNode} root The server writes moments in UTC, and this shows them in local time. */
export function mountTimes(root) {
  for (const time of /** @type {HTMLTimeElement[]} */ (findAll("time[data-shows]", root))) {
    time.textContent = writtenTime(time.dateTime, time.dataset.shows);
  }
}

/** @param {Date} moment As a `datetime-local` field has it. */
export function asLocalField(moment) {
  const shifted = moment.getTime() - moment.getTimezoneOffset() * 60_000;
  return new Date(shifted).toISOString().slice(0, 16);
}

/**
 * Keep `clock` showing the time left until `deadline()`.
 * @param {HTMLElement} clock
 * @param {() => number} deadline
 */
export function countDown(clock, deadline) {
  function tick() {
    const left = Math.max(Math.round((deadline() - Date.now()) / 1000), 0);
    clock.textContent = writtenDuration(left);
  }
  tick();
  setInterval(tick, 1000);
}
