// Moments, which the server writes in UTC, in the reader's own time zone.

import { findAll } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  day: { dateStyle: "short" },
  clock: { timeStyle: "medium" },
  time: { dateStyle: "short", timeStyle: "short" },
};

/** @param {ParentNode} root */
export function mount(root) {
  const language = document.documentElement.lang;
  for (const time of /** @type {HTMLTimeElement[]} */ (findAll("time[data-shows]", root))) {
    const style = STYLES[String(time.dataset.shows)];
    time.textContent = new Date(time.dateTime).toLocaleString(language, style);
  }
}

/** @param {Date} moment As a `datetime-local` field has it. */
export function asLocalField(moment) {
  const shifted = moment.getTime() - moment.getTimezoneOffset() * 60_000;
  return new Date(shifted).toISOString().slice(0, 16);
}
