// Reading an export, the site's or the server's, and merging its games with those on the device.

import { merge } from "#play/js/rules/merging.js";
import { RULES } from "#play/js/rules/registry.js";
import { isCasual } from "#web/js/modes.js";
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
  const eventsOf = (/** @type {string} */ kind) =>
    /** @type {any[]} */ (events ?? []).filter(({ type }) => type.startsWith(kind));
  return {
    ...view,
    source,
    secrets: view.entries,
    // The first release did not export options.
    options: options ?? { hard: view.hard, show_hint: view.hint !== null },
    guesses,
    hintedAt: eventsOf("hint ")[0]?.turn,
    unknown: eventsOf("unknown ").map(({ type }) => type.split(" ")[1]),
    startedAt: Date.parse(started_at),
    movedAt: Date.parse(eventsOf("guess").at(-1)?.happened_at ?? started_at),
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
    languages: (read.languages ?? []).map(String),
    secrets: read.secrets.map((/** @type {Entry} */ entry) => ({
      word: entry.word.normalize(),
      hint: textOrNull(entry.hint),
      topic: textOrNull(entry.topic),
      translation: textOrNull(entry.translation),
      also: (entry.also ?? []).map(String),
      origin: textOrNull(entry.origin),
      lesson: textOrNull(entry.lesson),
    })),
    options: { hard: !!hard, any_letters: !!any_letters, show_hint: !!show_hint },
    guesses: read.guesses.map((/** @type {Guess} */ { of, text }) => ({
      of,
      text: text.normalize(),
    })),
    hints: Number(read.hints) || 0,
    hintedAt: Number(read.hintedAt) || 0,
    unknown: (read.unknown ?? []).map(Number),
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
 * What to store so that `imported` joins the games on the device. Doing it again adds nothing.
 * @param {SavedGame} imported
 * @param {(id: string) => SavedGame | null} load
 * @returns {SavedGame[]}
 */
export function changesFor(imported, load) {
  const here = load(imported.id);
  const kept = here ? merge(here, imported) : [imported];
  return kept.filter((game) => JSON.stringify(game) !== JSON.stringify(load(game.id)));
}

/**
 * Only the latest casual game is offered, so one in progress moves after those that came in.
 * @param {SavedGame[]} before The games on the device, oldest first.
 * @param {SavedGame[]} after
 * @returns {SavedGame[]} What to store.
 */
export function keptOnOffer(before, after) {
  return Object.keys(RULES).flatMap((kind) => {
    const [offered, latest] = [before, after].map((games) =>
      games.filter((game) => game.kind === kind && isCasual(game)).at(-1),
    );
    const game = after.find(({ id }) => id === offered?.id);
    const isHidden = game?.status === "playing" && latest && latest !== game;
    return isHidden ? { ...game, startedAt: latest.startedAt + 1 } : [];
  });
}
