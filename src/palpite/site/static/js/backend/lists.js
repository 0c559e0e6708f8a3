// The word lists on the site: kept in the browser, and read by the server's own Python.

import { downloadBase64, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { askPython } from "./list-reader.js";
import {
  contentOf,
  eraseList,
  firstVersion,
  loadList,
  loadLists,
  saveList,
} from "./saved-lists.js";

/** @typedef {import("./saved-lists.js").SavedList} SavedList */

/** @type {ListsBackend} */
export const lists = {
  all: async () => loadLists().map(summaryOf),
  async get(id) {
    const list = stored(id);
    return { ...summaryOf(list), entries: list.entries };
  },
  async shared() {
    throw refusal("no_such_list"); // Only a server can show a list to somebody else.
  },
  add: async (list) => keep(firstVersion(await tidied(list))),
  async change({ id, version }, list) {
    const changed = await tidied(list);
    // Nothing is awaited from here on, so that another tab's change cannot come in between.
    const latest = stored(id);
    if (contentOf(latest) === contentOf(changed)) return summaryOf(latest);
    if (latest.version !== version) throw refusal("list_changed");
    return keep({ ...firstVersion(changed), id, version: version + 1 });
  },
  remove: async (id) => eraseList(id),
  async download(id, format) {
    const { name, entries } = stored(id);
    downloadBase64(await askPython("list_file", [name, entries, format]));
  },
  async read(source, separator) {
    if (typeof source === "string") return askPython("read", [source, separator]);
    return askPython("read", [separator], await source.arrayBuffer());
  },
  validateRows: (rows) => askPython("validate_rows", [rows]),
  sampleGlossary: (topic) => askPython("sample_glossary", [topic]),
  activityCode: (wanted) => askPython("activity_code", [wanted]),
  activityLink: (wanted) => askPython("activity_link", [wanted]),
  activityFile: (wanted, format) => askPython("activity_file", [wanted, format]),
};

/**
 * @param {NamedList} list
 * @returns {Promise<NamedList>}
 */
function tidied({ name, entries }) {
  return askPython("tidy", [name, entries]);
}

/** @param {string} id */
function stored(id) {
  const list = loadList(id);
  if (!list) throw refusal("no_such_list");
  return list;
}

/** @param {SavedList} list */
function keep(list) {
  if (!saveList(list)) throw refusal("list_not_kept");
  return summaryOf(list);
}

/**
 * @param {SavedList} list
 * @returns {ListSummary}
 */
function summaryOf({ entries, ...rest }) {
  return { ...rest, count: entries.length };
}

/** @param {string} code It names the message too. */
function refusal(code) {
  return new Refusal(text(code), code);
}
