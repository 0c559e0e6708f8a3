// The words that Python prepared: the calendar's, and those to practise on. See publish/words.py.

import { daysBetween } from "../../lib/days.js";
import { scramble } from "./scrambling.js";
import { download, site } from "./site.js";

const DAYS_IN_A_FILE = 7;

/** @typedef {[string, (string | null)?, (string | null)?, (string | null)?]} PackedEntry */

/**
 * @param {PackedEntry} packed
 * @returns {Entry}
 */
function unpack([word, hint = null, topic = null, translation = null]) {
  return { word, hint, topic, translation };
}

/**
 * A season's days go round, until a later season starts.
 * @param {{start: string, days: number}[]} seasons
 * @param {string} day
 */
export function placeOf(seasons, day) {
  const [{ start, days }] = seasons.filter((season) => season.start <= day).slice(-1);
  const number = daysBetween(start, day) % days;
  return { file: `${start}-${Math.floor(number / DAYS_IN_A_FILE)}`, line: number % DAYS_IN_A_FILE };
}

/**
 * @param {string} puzzle
 * @param {string} language
 * @param {string} day
 * @returns {Promise<Entry[]>} None if the site's list has no words for this puzzle.
 */
export async function secretsOfDay(puzzle, language, day) {
  const { file, line } = placeOf(site().seasons, day);
  const week = JSON.parse(scramble(await download("days", `${wordsIn(language)}-${file}.txt`)));
  return week[line][puzzle].map(unpack);
}

/**
 * @param {string} language
 * @param {string} topic
 * @returns {Promise<Entry[]>}
 */
export async function entriesOf(language, topic) {
  /** @type {Record<string, PackedEntry[]>} "computing" and "everyday". */
  const groups = JSON.parse(await download("words", `${wordsIn(language)}.json`));
  if (groups[topic]) return groups[topic].map(unpack);
  return Object.values(groups).flatMap((group) =>
    group.map(unpack).filter((entry) => entry.topic === topic),
  );
}

/**
 * A day's secrets may come without their meanings, which are needed only at the end.
 * @param {SavedGame} game
 */
export async function secretsWithMeanings({ day, secrets, language }) {
  if (!day || secrets.some((secret) => secret.hint)) return secrets;
  const entries = await entriesOf(language, "computing").catch(() => []);
  return secrets.map((secret) => entries.find((entry) => entry.word === secret.word) ?? secret);
}

/** @param {string} language A site's own list serves every language. */
function wordsIn(language) {
  return site().builtIn ? language : "own";
}
