// The dialog that lists earlier versions of the source, and goes back to one.

import { ask, onTap } from "../lib/action.js";
import { element, find, text } from "../lib/dom.js";
import { pointsFor, replaceProgram } from "./files.js";
import { project } from "./model.js";
import { eraseFollowedCopies } from "./store.js";
import { eraseVersions, versions } from "./versions.js";

const LONGEST_SAMPLE = 80;

/** @param {HTMLElement} root */
export function mount(root) {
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
    eraseFollowedCopies();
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
  const language = document.documentElement.lang;
  const time = new Date(at).toLocaleString(language, { dateStyle: "short", timeStyle: "short" });
  const button = element(
    "button",
    { type: "button", "data-place": String(place) },
    element("b", {}, name),
    element("small", {}, text("version", { time, lines: lines.length })),
    element("code", {}, sample.trim().slice(0, LONGEST_SAMPLE)),
  );
  return element("li", {}, button);
}
