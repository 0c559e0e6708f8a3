// The player's history, worked out from the games on the device.

import { terms } from "#play/js/rules/spaced-review.js";
import { statistics } from "#play/js/rules/statistics.js";
import { eraseAll, loadAll } from "./saved.js";
import { eraseClass, loadClasses } from "./saved-classes.js";
import { entriesOfList, eraseLists, loadLists } from "./saved-lists.js";
import { site, wordsLanguage } from "./site.js";

/** @type {ProfileBackend} */
export const profile = {
  summary(name) {
    const [puzzle] = site().puzzles.filter((each) => each.name === name);
    const games = loadAll();
    return {
      statistics: statistics(games, puzzle, Date.now()),
      terms: terms(games, entriesOfList),
    };
  },
  pastDays(puzzle) {
    const language = wordsLanguage();
    const played = loadAll().filter((game) => game.puzzle === puzzle && game.language === language);
    return Object.fromEntries(played.map((game) => [game.day, game.status]));
  },
  counts: async () => ({
    games: loadAll().length,
    lists: loadLists().length,
    classes: loadClasses().length,
  }),
  async erase() {
    eraseAll();
    eraseLists();
    for (const { id } of loadClasses()) eraseClass(id);
  },
};
