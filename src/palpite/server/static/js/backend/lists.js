// The word lists, over the server's API.

import { make, request } from "#web/js/api.js";
import { element } from "#web/js/dom.js";

/** @param {string} id */
function pathOf(id) {
  return `/lists/${encodeURIComponent(id)}`;
}

/** @type {ListsBackend} */
export const lists = {
  all: () => request("GET", "/lists"),
  get: (id) => request("GET", pathOf(id)),
  shared: (key) => request("GET", `/shared-lists/${encodeURIComponent(key)}`),
  async add(list) {
    const saved = await make("/lists", { ...list, unless_there: true });
    dispatchEvent(new Event("list-added")); // For teacher-key.js.
    return saved;
  },
  change: ({ id, version }, list) => request("PUT", pathOf(id), { ...list, version }),
  remove: (id) => request("DELETE", pathOf(id)),
  async download(id, format) {
    element("a", { href: `/api/v1${pathOf(id)}/file?format=${format}`, download: "" }).click();
  },
  read(source, separator, shape) {
    const query = new URLSearchParams({ ...(separator && { separator }), ...(shape && { shape }) });
    return request("POST", `/lists/table?${query}`, new Blob([source]));
  },
  validateRows: (rows) => request("POST", "/lists/verdicts", rows),
  sampleGlossary: (topic) => request("GET", `/glossary/sample?topic=${topic}`),
  activityCode: (wanted) => request("POST", "/activities/code", wanted),
  activityLink: (wanted, site = "") =>
    request("POST", `/activities/link?${new URLSearchParams({ site })}`, wanted),
  activityFile: (wanted, format) => request("POST", `/activities/file?format=${format}`, wanted),
  printout: (wanted) => request("POST", "/printouts", wanted),
  homework: (id) => request("GET", `${pathOf(id)}/homework`),
  addHomework: (id, homework) => request("POST", `${pathOf(id)}/homework`, homework),
  readChat: (source) => request("POST", "/homework/codes", new Blob([source])),
  homeworkSummary: (wanted) => request("POST", "/homework/summary", wanted),
  allClasses: () => request("GET", "/classes"),
  addClass: ({ name, roll }) => make("/classes", { name, pupils: roll }),
};
