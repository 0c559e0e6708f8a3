// What any page of the site needs of the device. The day is the device's own.

import { isDue, terms } from "#play/js/rules/spaced-review.js";
import { standing } from "#play/js/rules/streaks.js";
import { addDays, localDay } from "#web/js/dates.js";
import { keepSetting } from "#web/js/storage.js";
import { loadAll } from "./saved.js";
import { entriesOfList } from "./saved-lists.js";
import { site, urlOf, wordsLanguage } from "./site.js";

/** @type {PageBackend} */
export const page = {
  address: (name) => `${site().root}${site().prefixes[site().language]}${name}/`,
  publicAddress: (name) => urlOf(`${name}/`).href,
  keepSetting,
  firstToday: today,
  today: async () => today(),
  firstDue: countDue,
  due: async () => countDue(),
};

/** @returns {Today} */
function today() {
  const { puzzles } = site();
  const day = localDay();
  const midnight = Date.parse(`${addDays(day, 1)}T00:00`);
  const names = puzzles.map((puzzle) => puzzle.name);
  return {
    day,
    seconds_left: Math.ceil((midnight - Date.now()) / 1000),
    ...standing(loadAll(), names, Date.now(), wordsLanguage()),
  };
}

function countDue() {
  const day = localDay();
  return terms(loadAll(), entriesOfList).filter((term) => isDue(term, day)).length;
}
