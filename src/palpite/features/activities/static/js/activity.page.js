// An activity's page. Its list is in the file, or else after the address's #.

import { useCatalogue } from "#play/js/rules/messages.js";
import { dataIn, find, findAll, text } from "#web/js/dom.js";
import { startPage } from "#web/js/page.js";
import { Refusal } from "#web/js/refusal.js";
import { readActivity } from "./code.js";
import { mount as mountMatch } from "./match/page.js";
import { showScreen } from "./screens.js";
import { mount as mountStudent } from "./student.js";

/** @param {HTMLElement} root */
function mount(root) {
  useCatalogue(dataIn("#catalogue"));
  const address = readAddress();
  addEventListener("hashchange", () => readAddress() !== address && location.reload());
  const [code, mode] = address.split("/");
  try {
    const activity = readActivity(code);
    showTitleAndPicture(root, activity);
    if (mode === "class") mountMatch(root, activity);
    else mountStudent(root, activity);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    find("p", showScreen("unreadable")).textContent = text(String(error.code));
  }
}

/**
 * @param {HTMLElement} root
 * @param {Activity} activity
 */
function showTitleAndPicture(root, activity) {
  const title = activity.title || text("activity");
  document.title = `${title} · Palpite`;
  for (const place of findAll(".activity-title", root)) place.textContent = title;
  if (activity.picture === "battery") document.documentElement.dataset.picture = "battery";
}

/**
 * `CODE` is for one student, and `CODE/class` for the whole class on one screen. A file or a package
 * holds its own, so nothing typed after its # turns a student's page into one that reveals the words.
 */
function readAddress() {
  const inTheFile = document.querySelector("meta[name=palpite-activity]")?.getAttribute("content");
  return inTheFile ?? location.hash.slice(1);
}

startPage(mount);
