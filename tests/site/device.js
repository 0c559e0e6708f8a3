// Answers test_equal_rules.py with the device's own rules: cases in, results out, as JSON.

import { readFileSync } from "node:fs";
import { makeEntry } from "#play/js/rules/entry.js";
import { hintLevels, meaningHint } from "#play/js/rules/hints.js";
import { merge } from "#play/js/rules/merging.js";
import { useCatalogue } from "#play/js/rules/messages.js";
import { RULES } from "#play/js/rules/registry.js";
import { isDue, knowledgeOf, terms } from "#play/js/rules/spaced-review.js";
import { statistics } from "#play/js/rules/statistics.js";
import { standing } from "#play/js/rules/streaks.js";
import { Refusal } from "#web/js/refusal.js";
import { readGraphs, spell } from "../../src/palpite/site/static/js/backend/dictionary.js";
import { readExport } from "../../src/palpite/site/static/js/backend/importing.js";

const { job, cases, catalogue, dictionaries, puzzles } = JSON.parse(readFileSync(0, "utf8"));
useCatalogue(catalogue);
const graphs = Object.fromEntries(
  Object.entries(dictionaries).map(([n, file]) => [n, readGraphs(file)]),
);

function spelling([letters, language]) {
  return spell(graphs[letters.length], letters, language);
}

function orRefusal(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [error.code, error.message];
  }
}

function entry([kind, word, hint]) {
  return orRefusal(() => {
    const made = makeEntry(word, hint);
    return RULES[kind].fits(made) ? made : ["unfit_secret", RULES[kind].unfit()];
  });
}

function play({ kind, language, secrets, options, guesses }) {
  const rules = RULES[kind];
  const game = { secrets, options, guesses: [] };
  const steps = guesses.map((guess) =>
    orRefusal(() => {
      game.guesses.push(rules.admit(game, guess, (letters) => spelling([letters, language])));
      const view = rules.view(game);
      const hasHint = view.status === "playing" && view.kind === "hardword" && !options.show_hint;
      return { view, kept: game.guesses.at(-1), hint: hasHint ? meaningHint(game) : null };
    }),
  );
  return { steps, score: rules.score(game), recap: rules.recap(game) };
}

function history({ exported, now, today }) {
  const { games } = readExport(exported, puzzles);
  const names = puzzles.map((puzzle) => puzzle.name);
  const met = terms(games, () => []);
  return {
    statistics: puzzles.map((puzzle) => statistics(games, puzzle, Date.parse(now))),
    streaks: standing(games, names, Date.parse(now), "pt").streaks,
    terms: met.map(({ entry, due }) => [entry, due]),
    due: met.filter((term) => isDue(term, today)).length,
    knowledge: games.map(knowledgeOf),
  };
}

function standingOf({ games, now }) {
  const { streaks, still_open } = standing(games, ["forca"], Date.parse(now), "pt");
  return [streaks.forca, Object.values(still_open)];
}

function merged([one, other]) {
  return merge(one, other).map(({ name, mode, unknown }) => [name, mode, [...unknown].sort()]);
}

const JOBS = { spelling, entry, play, history, standingOf, merged, hintLevels };
console.log(JSON.stringify(cases.map(JOBS[job])));
