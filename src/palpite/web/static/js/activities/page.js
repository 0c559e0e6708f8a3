// An activity's page. Its list is in the file, or else after the address's #.

import { dataIn, find, findAll, text } from "../lib/dom.js";
import { Refusal } from "../lib/refusal.js";
import { mount as mountMatch } from "../match/page.js";
import { useCatalogue } from "../rules/messages.js";
import { readActivity } from "./code.js";
import { showScreen } from "./screens.js";
import { mount as mountStudent } from "./student.js";

/** @param {HTMLElement} root */
export function mount(root) {
  useCatalogue(dataIn("#catalogue"));
  const { code } = readAddress();
  addEventListener("hashchange", () => readAddress().code !== code && location.reload());
  const inTheFile = document.querySelector("meta[name=palpite-activity]")?.getAttribute("content");
  try {
    open(root, readActivity(inTheFile ?? code), code);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    find("p", showScreen("unreadable")).textContent = text(String(error.code));
  }
}

/**
 * @param {HTMLElement} root
 * @param {Activity} activity
 * @param {string} code As the address has it.
 */
function open(root, activity, code) {
  const title = activity.title || text("activity");
  document.title = `${title} · Palpite`;
  for (const place of findAll(".activity-title", root)) place.textContent = title;
  for (const link of findAll(".to-class", root)) link.setAttribute("href", `#${code}/class`);
  for (const link of findAll(".to-student", root)) link.setAttribute("href", `#${code}`);
  if (activity.picture === "battery") document.documentElement.dataset.picture = "battery";
  const student = mountStudent(root, activity);
  const match = mountMatch(root, activity);

  function route() {
    for (const dialog of root.querySelectorAll("dialog")) dialog.close();
    const [leaving, coming] = readAddress().isClass ? [student, match] : [match, student];
    leaving.hide();
    coming.show();
  }
  addEventListener("hashchange", route);
  route();
}

/** `#CODE` is for one student, and `#CODE/class` for the whole class on one screen. */
function readAddress() {
  const [code, mode] = location.hash.slice(1).split("/");
  return { code, isClass: mode === "class" };
}
