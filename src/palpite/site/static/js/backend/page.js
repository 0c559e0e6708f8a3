// What any page of the site needs of the device. The day is the device's own.

import { isDue, terms } from "#play/js/rules/spaced-review.js";
import { standing } from "#play/js/rules/streaks.js";
import { addDays, localDay } from "#web/js/dates.js";
import { keepSetting } from "#web/js/storage.js";
import { loadAll } from "./saved.js";
import { listIds } from "./saved-lists.js";
import { site, urlOf, wordsLanguage } from "./site.js";

/** @type {PageBackend} */
export const page = {
  address: (name) => `${site().root}${site().prefixes[site().language]}${name}/`,
  publicAddress: (name) => urlOf(`${name}/`).href,
  keepSetting,
  firstToday: today,
  today: async () => today(),
};

/** @returns {Today} */
function today() {
  const { puzzles } = site();
  const [day, games] = [localDay(), loadAll()];
  const midnight = Date.parse(`${addDays(day, 1)}T00:00`);
  const names = puzzles.map((puzzle) => puzzle.name);
  return {
    day,
    seconds_left: Math.ceil((midnight - Date.now()) / 1000),
    ...standing(games, names, Date.now(), wordsLanguage()),
    due: terms(games, listIds()).filter((term) => isDue(term, day)).length,
  };
}
