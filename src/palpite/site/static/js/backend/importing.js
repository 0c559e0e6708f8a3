// Reading an export, the site's or the server's, and merging its games with those on the device.

import { RULES } from "#play/js/rules/registry.js";
import { FORMAT, idOfDay, unpack, withOutcome } from "./saved.js";

const MODES = ["practice", "daily", "archive", "friend", "challenge", "room"];

/** @typedef {{name: string, kind: string, secretCount: number}} Puzzle */

/**
 * @param {any} file As parsed.
 * @param {Puzzle[]} puzzles
 * @returns {{games: SavedGame[], leftOut: number} | null} Null if it is no export that we know.
 */
export function readExport(file, puzzles) {
  if (!Array.isArray(file?.games) || file.format > FORMAT) return null;
  const games = [];
  for (const exported of file.games) {
    try {
      games.push(replayed(exported.view ? fromServer(exported) : unpack(exported), puzzles));
    } catch {} // Counted below.
  }
  return { games, leftOut: file.games.length - games.length };
}

/** @param {any} exported It has no secrets if its game is unfinished. */
function fromServer({ view, guesses, started_at, source, options, events }) {
  return {
    ...view,
    source,
    secrets: view.entries,
    // The first release did not export options.
    options: options ?? { hard: view.hard, show_hint: view.hint !== null },
    guesses,
    startedAt: Date.parse(started_at),
    movedAt: Date.parse(events?.at(-1)?.happened_at ?? started_at),
  };
}

/**
 * The game with just our fields, each checked. Throws if it could not have been played.
 * @param {any} read
 * @param {Puzzle[]} puzzles
 * @returns {SavedGame}
 */
function replayed(read, puzzles) {
  const [{ name, kind, secretCount }] = puzzles.filter((puzzle) => puzzle.name === read.puzzle);
  const textOrNull = (/** @type {unknown} */ value) => (value ? String(value) : null);
  const language = read.language === "en" ? "en" : "pt";
  const day = read.day ? new Date(read.day).toISOString().slice(0, 10) : null;
  const { hard, any_letters, show_hint } = read.options;
  const game = withOutcome({
    id: day ? idOfDay(name, language, day) : String(read.id),
    kind,
    puzzle: name,
    mode: read.mode,
    language,
    day,
    source: textOrNull(read.source),
    askedLength: Number(read.askedLength) || null,
    secrets: read.secrets.map((/** @type {Entry} */ { word, hint, topic, translation, also }) => ({
      word: word.normalize(),
      hint: textOrNull(hint),
      topic: textOrNull(topic),
      translation: textOrNull(translation),
      also: (also ?? []).map(String),
    })),
    options: { hard: !!hard, any_letters: !!any_letters, show_hint: !!show_hint },
    guesses: read.guesses.map((/** @type {Guess} */ { of, text }) => ({
      of,
      text: text.normalize(),
    })),
    hints: Number(read.hints) || 0,
    startedAt: Number(read.startedAt) || 0,
    movedAt: Number(read.movedAt) || 0,
  });
  const isSound =
    MODES.includes(game.mode) &&
    (game.mode !== "daily" || day !== null) &&
    game.secrets.length === secretCount &&
    game.secrets.every(RULES[kind].fits) &&
    game.status === read.status;
  if (!isSound) throw new Error("This game could not have been played");
  return game;
}

/**
 * What to store so that `imported` joins the game that has its id. Doing it again adds nothing.
 * @param {SavedGame} imported
 * @param {(id: string) => SavedGame | null} load
 * @returns {SavedGame[]}
 */
export function merge(imported, load) {
  const here = load(imported.id);
  if (!here) return [imported];
  if (here.startedAt === imported.startedAt || !imported.day) {
    return imported.guesses.length > here.guesses.length ? [imported] : [];
  }
  // Both played a day's puzzle. As when devices are linked, the worse game becomes practice.
  const [better, worse] = rank(imported) > rank(here) ? [imported, here] : [here, imported];
  /** @type {SavedGame} */
  const copy = { ...worse, id: `${worse.id}-${worse.startedAt}`, mode: "practice", day: null };
  const isDropped = worse.status === "playing" && better.status !== "playing";
  const changes = isDropped || load(copy.id) ? [] : [copy];
  return better === imported ? [...changes, imported] : changes;
}

/** @param {SavedGame} game Text that sorts a better game later. */
function rank({ status, mode, guesses }) {
  const merits = [status !== "playing", mode === "daily", status === "won"].map(Number);
  return merits.join("") + String(guesses.length).padStart(3, "0");
}
