// Days are text such as 2026-03-10, which sorts as the days do.

const DAY_MS = 24 * 3600 * 1000;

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

/** Today, by this device's clock. */
export function localDay() {
  const now = new Date();
  const shifted = now.getTime() - now.getTimezoneOffset() * 60 * 1000;
  return new Date(shifted).toISOString().slice(0, 10);
}
