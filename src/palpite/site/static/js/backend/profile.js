// The player's history, worked out from the games on the device.

import { summary } from "#play/js/rules/statistics.js";
import { localDay } from "#web/js/dates.js";
import { eraseAll, loadAll } from "./saved.js";
import { eraseClass, loadClasses } from "./saved-classes.js";
import { eraseLists, loadLists } from "./saved-lists.js";
import { site, wordsLanguage } from "./site.js";

/** @type {ProfileBackend} */
export const profile = {
  summary(name) {
    const [puzzle] = site().puzzles.filter((each) => each.name === name);
    return summary(loadAll(), puzzle, localDay());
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
