// When the project is saved, what the page says about that, and the dialog of earlier versions.

import { ask, onTap } from "#web/js/action.js";
import { writtenTime } from "#web/js/dates.js";
import { element, find, text } from "#web/js/dom.js";
import { recall } from "#web/js/storage.js";
import { pointsFor, replaceProgram } from "./files.js";
import { on, project, setup } from "./model.js";
import {
  addVersion,
  eraseVersions,
  PROJECT_KEY,
  ProjectStore,
  store,
  versions,
} from "./storage.js";

const LONGEST_SAMPLE = 80;
const TYPING_PAUSE_MS = 300; // Storing a long source at every key would slow the typing.

/** @param {HTMLElement} root */
export function mount(root) {
  if (setup.followed) saveFollowed(PROJECT_KEY + setup.followed.files[0].path);
  else saveOwn(root);
  mountVersions(root);
}

/** @param {string} key The source is safe on disk, so only points and options are at stake. */
function saveFollowed(key) {
  Object.assign(project, recall(key, {}));
  for (const topic of /** @type {const} */ (["files", "points", "choices"])) {
    on(topic, () => (project.source || project.image) && store(key, project)); // Not in mid-save.
  }
}

/** @param {HTMLElement} root */
function saveOwn(root) {
  const storage = new ProjectStore(project);
  let timer = 0;

  function save() {
    clearTimeout(timer);
    timer = 0;
    storage.save();
    report();
  }

  function report() {
    find("#not-kept", root).hidden = !storage.hasFailed;
    find("#newer", root).hidden = !storage.newerWork();
  }

  on("start", () => {
    storage.settle();
    report();
  });
  on("replacing", () => addVersion(project));
  on("files", save);
  on("points", save);
  on("choices", save);
  on("typing", () => {
    clearTimeout(timer);
    timer = setTimeout(save, TYPING_PAUSE_MS);
  });
  addEventListener("pagehide", () => {
    if (timer) save();
  });
  addEventListener("beforeunload", (event) => {
    if (timer) save();
    if (storage.hasFailed && project.edited) event.preventDefault(); // The browser then asks.
  });
  addEventListener("storage", report);
  onTap(root, "#newer button", () => {
    const newer = storage.newerWork();
    // This tab's options stay, as its controls show them.
    return newer && replaceProgram(newer, { ...newer, options: project.options });
  });
}

/** @param {HTMLElement} root */
function mountVersions(root) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#versions", root);
  /** @type {Version[]} */
  let listed = [];

  function list() {
    listed = versions().filter(({ source }) => source !== project.source);
    find("#version-list", root).replaceChildren(...listed.map(drawVersion));
    find("#no-versions", root).hidden = listed.length > 0;
    find("#erase-versions", root).hidden = listed.length === 0;
  }

  onTap(root, "#show-versions", () => {
    list();
    dialog.showModal();
  });
  onTap(root, "#version-list button", (button) => {
    const version = listed[Number(button.dataset.place)];
    const overlays = version.name === project.name ? project.overlays : [];
    dialog.close();
    const file = { ...version, image: "", edited: true };
    return replaceProgram(file, { ...pointsFor(version.name), overlays });
  });
  onTap(root, "#erase-versions", async () => {
    if (!(await ask(find("#drop-versions", root)))) return;
    eraseVersions();
    list();
  });
}

/**
 * With its first line that the present source lacks, to tell it by.
 * @param {Version} version
 * @param {number} place
 */
function drawVersion({ name, source, at }, place) {
  const [lines, present] = [source.trimEnd().split("\n"), new Set(project.source.split("\n"))];
  const sample = lines.find((line) => line.trim() && !present.has(line)) ?? lines[0];
  const button = element(
    "button",
    { type: "button", "data-place": String(place) },
    element("b", {}, name),
    element("small", {}, text("version", { time: writtenTime(at), lines: lines.length })),
    element("code", {}, sample.trim().slice(0, LONGEST_SAMPLE)),
  );
  return element("li", {}, button);
}
