// The word lists on the site: kept in the browser, and read by the server's own Python.

import { downloadBase64, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { askPython } from "./list-reader.js";
import { keepSafe } from "./persistence.js";
import { loadClasses, saveClass } from "./saved-classes.js";
import {
  contentOf,
  eraseList,
  findEqual,
  firstVersion,
  loadList,
  loadLists,
  saveList,
  withHomework,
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
  async add(list) {
    const added = await tidied(list);
    const equal = findEqual(added);
    return equal ? summaryOf(equal) : keep(firstVersion(added));
  },
  async change({ id, version }, list) {
    const changed = await tidied(list);
    // Nothing is awaited from here on, so that another tab's change cannot come in between.
    const latest = stored(id);
    if (contentOf(latest) === contentOf(changed)) return summaryOf(latest);
    if (latest.version !== version) throw refusal("list_changed");
    return keep({ ...firstVersion(changed), id, version: version + 1, homework: latest.homework });
  },
  remove: async (id) => eraseList(id),
  async download(id, format) {
    const { name, entries } = stored(id);
    downloadBase64(await askPython("list_file", [name, entries, format]));
  },
  async read(source, separator, shape) {
    if (typeof source === "string") return askPython("read", [source, separator, shape]);
    return askPython("read", [separator, shape], await source.arrayBuffer());
  },
  validateRows: (rows) => askPython("validate_rows", [rows]),
  sampleGlossary: (topic) => askPython("sample_glossary", [topic]),
  activityCode: (wanted) => askPython("activity_code", [wanted]),
  activityLink: (wanted) => askPython("activity_link", [wanted]),
  activityFile: (wanted, format) => askPython("activity_file", [wanted, format]),
  printout: (wanted) => askPython("printout", [wanted]),
  homework: async (id) => stored(id).homework ?? [],
  async addHomework(id, homework) {
    if (!saveList(withHomework(stored(id), homework))) throw refusal("homework_not_kept");
    keepSafe();
  },
  async readChat(source) {
    if (typeof source === "string") return askPython("read_chat", [source]);
    return askPython("read_chat", [], await source.arrayBuffer());
  },
  homeworkSummary: (wanted) => askPython("homework_summary", [wanted]),
  allClasses: async () => loadClasses(),
  async addClass(schoolClass) {
    if (!saveClass(schoolClass)) throw refusal("class_not_kept");
  },
};

/**
 * @param {NamedList} list
 * @returns {Promise<NamedList>}
 */
async function tidied(list) {
  return { ...list, ...(await askPython("tidy", [list.name, list.entries])) };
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
  keepSafe();
  return summaryOf(list);
}

/**
 * @param {SavedList} list
 * @returns {ListSummary}
 */
function summaryOf({ entries, homework, ...rest }) {
  return { ...rest, count: entries.length };
}

/** @param {string} code It names the message too. */
function refusal(code) {
  return new Refusal(text(code), code);
}
