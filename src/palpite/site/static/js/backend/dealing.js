// Starting a game on the device, as play/practice.py and daily.py do on the server.

import { makeEntry } from "#play/js/rules/entry.js";
import { comparable, lettersOf } from "#play/js/rules/letters.js";
import { _, ngettext } from "#play/js/rules/messages.js";
import { RULES } from "#play/js/rules/registry.js";
import { isDue, terms } from "#play/js/rules/spaced-review.js";
import { localDay } from "#web/js/dates.js";
import { Refusal } from "#web/js/refusal.js";
import { newId } from "./keys.js";
import { idOfDay, load, loadAll, withOutcome } from "./saved.js";
import { entriesOfList, loadList } from "./saved-lists.js";
import { site, wordsLanguage } from "./site.js";
import { entriesOf, secretsOfDay } from "./words.js";

export const MISSED_WORDS = "missed words";
const OWN_LIST = "own list";

/**
 * @param {Wanted} wanted
 * @returns {Promise<SavedGame>}
 */
export async function deal(wanted) {
  const earlier = wanted.like ? load(wanted.like) : null;
  if (earlier) return deal({ ...like(earlier), language: wanted.language ?? earlier.language });
  if (wanted.missed) return onMissedWord(wanted);
  if (wanted.secret !== undefined) return onFriendsWord(wanted);
  if (wanted.list_id) return onOwnList(wanted);
  return wanted.day ? ofDay(wanted) : toPractiseOn(wanted);
}

/**
 * @param {SavedGame} game
 * @returns {Wanted}
 */
function like({ kind, mode, source, listId, askedLength, secrets, options }) {
  if (source === MISSED_WORDS) return { kind, missed: true };
  return {
    kind,
    topic: source === OWN_LIST ? undefined : (source ?? undefined),
    list_id: listId,
    length: askedLength ?? undefined,
    board_count: secrets.length,
    hard: options.hard,
    any_letters: options.any_letters && mode === "practice",
  };
}

/**
 * @param {Wanted} wanted
 * @param {Entry[]} secrets
 * @param {Partial<Options>} options
 * @param {Partial<SavedGame>} [more]
 */
function newGame({ kind, language, hard = false }, secrets, options, more) {
  return withOutcome({
    id: newId(),
    kind,
    puzzle: puzzleOf(kind, secrets.length),
    mode: "practice",
    language: wordsLanguage(language),
    day: null,
    source: null,
    askedLength: null,
    secrets,
    options: { hard, any_letters: site().listLanguage !== null, show_hint: false, ...options },
    guesses: [],
    hints: 0,
    startedAt: Date.now(),
    movedAt: Date.now(),
    ...more,
  });
}

/**
 * @param {string} kind
 * @param {number} count
 */
function puzzleOf(kind, count) {
  const puzzle = site().puzzles.find((p) => p.kind === kind && p.secretCount === count);
  if (!puzzle) throw noWords(count);
  return puzzle.name;
}

/** @param {Wanted} wanted */
export function onFriendsWord(wanted) {
  const secret = makeEntry(String(wanted.secret), wanted.hint);
  const rules = RULES[wanted.kind];
  if (!rules.fits(secret)) throw new Refusal(String(rules.unfit?.()), "unfit_secret");
  return newGame(wanted, [secret], { any_letters: true, show_hint: true }, { mode: "friend" });
}

/** @param {Wanted} wanted Hard mode can change until the first guess. */
async function ofDay(wanted) {
  const { kind, board_count: count = 1 } = wanted;
  const language = wordsLanguage(wanted.language);
  const [first, today] = [site().seasons[0].start, localDay()];
  const day = wanted.day === "today" ? today : String(wanted.day);
  if (new Date(day).toJSON()?.slice(0, 10) !== day || day < first || day > today) {
    const message = _("Choose a day from {first} to {last}.", { first, last: today });
    throw new Refusal(message, "bad_day");
  }
  const puzzle = puzzleOf(kind, count);
  const id = idOfDay(puzzle, language, day);
  const secrets = load(id)?.secrets ?? (await secretsOfDay(kind, puzzle, language, day));
  if (secrets.length === 0) throw noWords(count);
  const mode = day === today ? "daily" : "archive";
  // Looked for again, since another tab may have begun it during the download.
  const game = load(id) ?? newGame(wanted, secrets, {}, { id, mode, day });
  const { hard = game.options.hard } = wanted;
  return game.guesses.length === 0 ? { ...game, options: { ...game.options, hard } } : game;
}

/** @param {Wanted} wanted */
async function toPractiseOn(wanted) {
  const { kind, board_count: count = 1 } = wanted;
  const language = wordsLanguage(wanted.language);
  const builtIn = site().listLanguage === null;
  const topic = (builtIn && wanted.topic) || "computing";
  const length = wanted.length ?? (builtIn ? site().defaultLengths[kind] : null);
  const fitting = (await entriesOf(language, topic)).filter(
    (entry) => RULES[kind].fits(entry) && (!length || lettersOf(entry.word).length === length),
  );
  const options = wanted.any_letters ? { any_letters: true } : {};
  const asked = { source: topic, askedLength: wanted.length ?? null };
  return newGame(wanted, draw(fitting, count, wordsDealt(kind)), options, asked);
}

/** @param {Wanted} wanted */
function onOwnList(wanted) {
  const { kind, board_count: count = 1, list_id: listId } = wanted;
  const list = loadList(String(listId));
  if (!list) throw new Refusal(_("This list was deleted, or is not yours."), "no_such_list");
  const fitting = entriesOfList(list.id).filter(RULES[kind].fits);
  // Only Python guesses a language, so one that was not chosen is not read aloud.
  const languages = [list.word_language ?? "und", list.hint_language ?? "und"];
  const [words] = languages;
  const language = words === "pt" || words === "en" ? words : wanted.language;
  const secrets = draw(fitting, count, wordsDealt(kind));
  const from = { source: OWN_LIST, listId, languages };
  return newGame({ ...wanted, language }, secrets, { any_letters: true }, from);
}

/** @param {Wanted} wanted */
function onMissedWord({ kind }) {
  const due = terms(loadAll(), entriesOfList).filter(
    (term) => isDue(term, localDay()) && RULES[kind].fits(term.entry),
  );
  if (due.length === 0) {
    const message = _("Well done: there is no word left to review today.");
    throw new Refusal(message, "nothing_to_practise");
  }
  const entries = due.map(({ entry }) => entry);
  const [entry] = draw(entries, 1, wordsDealt(kind));
  const { language, listId, languages } = due[entries.indexOf(entry)].latest;
  const options = { any_letters: true, show_hint: true };
  const from = { source: MISSED_WORDS, listId, languages };
  return newGame({ kind, language }, [entry], options, from);
}

/** @param {string} kind Oldest first. */
function wordsDealt(kind) {
  const games = loadAll().filter((game) => game.kind === kind);
  return games.flatMap((game) => game.secrets.map((secret) => secret.word));
}

/**
 * `count` different words of one length: unseen ones first, by chance, then the longest unseen.
 * @param {Entry[]} entries
 * @param {number} count
 * @param {string[]} seen
 */
function draw(entries, count, seen) {
  const lastSeen = new Map(seen.map((word, when) => [comparable(word), when]));
  const ranked = entries.map((entry) => {
    const word = comparable(entry.word);
    return { entry, word, rank: lastSeen.get(word) ?? -1 - Math.random() };
  });
  /** @type {Map<number, Map<string, Entry>>} */
  const byLength = new Map();
  for (const { entry, word } of ranked.sort((one, other) => one.rank - other.rank)) {
    const alike = byLength.get(word.length) ?? new Map();
    byLength.set(word.length, alike.set(word, entry));
    if (alike.size === count) return [...alike.values()];
  }
  throw noWords(count);
}

/** @param {number} count */
function noWords(count) {
  const message = ngettext(
    "No word in this list fits the game. Try another length, topic or list.",
    "This list lacks {count} words of one length. Try another length, topic or list.",
    count,
  );
  return new Refusal(message, "no_words");
}
