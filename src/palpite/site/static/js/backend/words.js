// The words that Python prepared: the calendar's, and those to practise on. See site/words.py.

import { placeOf } from "./calendar.js";
import { scramble } from "./scrambling.js";
import { download, site } from "./site.js";

/**
 * @param {any[]} packed An entry's fields, in Python's order.
 * @returns {Entry}
 */
function unpack(packed) {
  const [word, hint = null, topic = null, translation = null, also = [], ...rest] = packed;
  const [origin = null, lesson = null] = rest;
  return { word, hint, topic, translation, also, origin, lesson };
}

/**
 * @param {string} kind
 * @param {string} puzzle
 * @param {string} language
 * @param {string} day
 * @returns {Promise<Entry[]>} None if that day has no words for this puzzle.
 */
export async function secretsOfDay(kind, puzzle, language, day) {
  const { file, line } = placeOf(site().seasons, language, kind, day);
  const week = await download("days", file, (text) => JSON.parse(scramble(text)));
  return week[line][puzzle].map(unpack);
}

/**
 * @param {string} language
 * @param {string} topic
 * @returns {Promise<Entry[]>}
 */
export async function entriesOf(language, topic) {
  const groups = await download("words", `${language}.json`, readGroups);
  if (groups[topic]) return groups[topic];
  return Object.values(groups).flatMap((group) => group.filter((entry) => entry.topic === topic));
}

/**
 * @param {string} file
 * @returns {Record<string, Entry[]>} "computing", "everyday" and "pictures".
 */
function readGroups(file) {
  const groups = JSON.parse(file);
  for (const name of Object.keys(groups)) groups[name] = groups[name].map(unpack);
  return groups;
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
