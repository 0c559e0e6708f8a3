// The games on this device. Each has a key of its own, so two tabs never overwrite each other's.

import { RULES } from "#play/js/rules/registry.js";
import { find } from "#web/js/dom.js";
import { recall, remember } from "#web/js/storage.js";
import { prefixOf, storedIds } from "./keys.js";
import { scramble } from "./scrambling.js";
import { site } from "./site.js";

export const FORMAT = 1;

/** @type {Map<string, string>} What the browser would not store. It lasts as long as the page. */
const unsaved = new Map();
/** @type {Map<string, {text: string, game: SavedGame | null}>} What each id held when last read. */
const parsed = new Map();

/** @param {SavedGame} game As it is stored, and exported. */
export function pack(game) {
  return { format: FORMAT, ...game, secrets: scramble(JSON.stringify(game.secrets)) };
}

/**
 * @param {any} packed
 * @returns {SavedGame | null} Null if it is of a format that this version does not know.
 */
export function unpack({ format, secrets, ...rest }) {
  return format === FORMAT ? { ...rest, secrets: JSON.parse(scramble(secrets)) } : null;
}

/**
 * @param {Omit<SavedGame, "status" | "score">} game
 * @returns {SavedGame}
 */
export function withOutcome(game) {
  const rules = RULES[game.kind];
  return { ...game, status: rules.view(game).status, score: rules.score(game) };
}

/**
 * @param {string} puzzle
 * @param {string} language
 * @param {string} day
 */
export function idOfDay(puzzle, language, day) {
  return `${puzzle}-${language}-${day}`;
}

/**
 * @param {SavedGame} game
 * @returns {boolean} Whether the browser stored it. If not, the page says so.
 */
export function save(game) {
  unsaved.set(game.id, JSON.stringify(pack(game)));
  try {
    // Room may have been made since the earlier ones were refused.
    for (const [id, text] of unsaved) {
      localStorage.setItem(prefixOf("game") + id, text);
      unsaved.delete(id);
    }
  } catch {}
  find("#not-kept").hidden = unsaved.size === 0;
  return unsaved.size === 0;
}

/**
 * A game is parsed again only once its text has changed. So callers share it, and must not alter it.
 * @param {string} id
 * @param {string} [prefix]
 * @returns {SavedGame | null}
 */
export function load(id, prefix = prefixOf("game")) {
  try {
    const text = unsaved.get(id) ?? localStorage.getItem(prefix + id) ?? "{}";
    const known = parsed.get(id);
    if (known?.text === text) return known.game;
    const game = unpack(JSON.parse(text));
    parsed.set(id, { text, game });
    return game;
  } catch {
    return null;
  }
}

/** @returns {SavedGame[]} Oldest first. */
export function loadAll() {
  const prefix = prefixOf("game");
  const ids = new Set([...storedIds(prefix), ...unsaved.keys()]);
  const games = [...ids].flatMap((id) => load(id, prefix) ?? []);
  return games.sort((one, other) => one.startedAt - other.startedAt);
}

/** After an update that changes the calendar, a day with no guess yet gets everybody's word. */
export function forgetUnplayedDays() {
  const [key, calendar] = [`${prefixOf("note")}calendar`, site().folders.days];
  if (recall(key, "") === calendar || !remember(key, calendar)) return;
  for (const { id, day, guesses } of loadAll()) {
    if (day && guesses.length === 0) localStorage.removeItem(prefixOf("game") + id);
  }
}

export function eraseAll() {
  const prefix = prefixOf("game");
  unsaved.clear();
  for (const id of storedIds(prefix)) localStorage.removeItem(prefix + id);
}
