// What the site's build wrote into the page, and the files that it prepared.

import { dataIn, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";

/**
 * @typedef {object} Site
 * @property {string} root The way from this page to the site's folder.
 * @property {string} page This page's name, with a slash after it unless it is the home page.
 * @property {View["language"]} language
 * @property {View["language"] | null} listLanguage Of the site's own list, if it has one.
 * @property {Record<string, string>} prefixes Where each language's pages are.
 * @property {Record<string, string>} folders Of the data. Each name has a hash of what it holds.
 * @property {{start: string, days: number}[]} seasons
 * @property {Record<string, number | null>} defaultLengths By kind.
 * @property {{name: string, kind: string, secretCount: number, scores: number[]}[]} puzzles
 * @property {number} pythonBytes
 */

/** @type {Site | undefined} */
let described;
/** @type {Map<string, Promise<any>>} */
const downloads = new Map();

/** @returns {Site} */
export function site() {
  described ??= /** @type {Site} */ (dataIn("#site"));
  return described;
}

/** @param {View["language"]} [wanted] A site's own list is the same whatever the page's language. */
export function wordsLanguage(wanted) {
  return site().listLanguage ?? wanted ?? site().language;
}

/** @param {string} path From the site's folder. */
export function urlOf(path) {
  return new URL(site().root + path, location.href);
}

/**
 * A file is downloaded and read once.
 * @template T
 * @param {string} folder
 * @param {string} name
 * @param {(text: string) => T} read
 * @returns {Promise<T>}
 */
export function download(folder, name, read) {
  const url = urlOf(`${site().folders[folder]}/${name}`).href;
  const downloading = downloads.get(url) ?? fetchText(url).then(read);
  downloads.set(url, downloading);
  return downloading;
}

/** @param {string} url */
async function fetchText(url) {
  const response = await fetch(url).catch(() => null);
  const body = response?.ok ? await response.text().catch(() => null) : null;
  if (body !== null) return body;
  downloads.delete(url); // So that the next try asks again.
  throw new Refusal(text("notDownloaded"), "not_downloaded");
}
