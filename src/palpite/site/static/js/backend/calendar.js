// Where a day's words are. See site/calendar.py.

import { daysBetween } from "#web/js/dates.js";

const DAYS_IN_A_FILE = 7;

/**
 * A season's days go round, until a later season starts.
 * @param {import("./site.js").Site["seasons"]} seasons
 * @param {string} language
 * @param {string} kind
 * @param {string} day
 */
export function placeOf(seasons, language, kind, day) {
  const [{ start, days }] = seasons.filter((season) => season.start <= day).slice(-1);
  const number = daysBetween(start, day) % days;
  const week = Math.floor(number / DAYS_IN_A_FILE);
  return {
    file: `${language}-${kind}-${start}-${week}.txt`,
    line: number % DAYS_IN_A_FILE,
  };
}
