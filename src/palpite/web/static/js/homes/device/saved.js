// The games on this device. Each has a key of its own, so two tabs never overwrite each other's.

import { find } from "../../lib/dom.js";
import { RULES } from "../../rules/registry.js";
import { scramble } from "./scrambling.js";
import { urlOf } from "./site.js";

export const FORMAT = 1;

/** @type {Map<string, string>} What the browser would not store. It lasts as long as the page. */
const unsaved = new Map();

/** Several sites may share one host, and with it one storage. */
function prefix() {
  return `palpite:${urlOf("").pathname}:game:`;
}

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
      localStorage.setItem(prefix() + id, text);
      unsaved.delete(id);
    }
  } catch {}
  find("#not-kept").hidden = unsaved.size === 0;
  return unsaved.size === 0;
}

/**
 * @param {string} id
 * @param {string} [start] The keys' prefix.
 * @returns {SavedGame | null}
 */
export function load(id, start = prefix()) {
  try {
    return unpack(JSON.parse(unsaved.get(id) ?? localStorage.getItem(start + id) ?? "{}"));
  } catch {
    return null;
  }
}

/** @returns {SavedGame[]} Oldest first. */
export function loadAll() {
  const start = prefix();
  const ids = new Set([...storedKeys().map((key) => key.slice(start.length)), ...unsaved.keys()]);
  const games = [...ids].flatMap((id) => load(id, start) ?? []);
  return games.sort((one, other) => one.startedAt - other.startedAt);
}

export function eraseAll() {
  unsaved.clear();
  for (const key of storedKeys()) localStorage.removeItem(key);
}

function storedKeys() {
  const start = prefix();
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch {
    return [];
  }
}
