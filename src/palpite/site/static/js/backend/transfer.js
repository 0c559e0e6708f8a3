// Exporting the games, lists and classes on this device, and importing a file of them.

import { newClasses, readLibrary } from "#lists/js/library-file.js";
import { explain, onTap } from "#web/js/action.js";
import { download, find, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { changesFor, keptOnOffer, readExport } from "./importing.js";
import { noteCopy } from "./persistence.js";
import { FORMAT, load, loadAll, pack, save } from "./saved.js";
import { loadClasses, saveClass } from "./saved-classes.js";
import { findEqual, firstVersion, loadLists, saveList, withHomework } from "./saved-lists.js";
import { site } from "./site.js";

const REPORT_HASH = "#imported/";

/** @param {HTMLElement} root */
export function mount(root) {
  onTap(root, "#export", () => {
    const games = loadAll().map(pack);
    const everything = { format: FORMAT, games, lists: loadLists(), classes: loadClasses() };
    download("palpite.json", [JSON.stringify(everything)]);
    noteCopy(true);
  });

  /** @type {HTMLInputElement} */
  const chooser = find("#imported-file", root);
  onTap(root, "#import", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    find("#confirmation", root).hidden = true;
    try {
      if (file) await importFile(file);
    } catch (error) {
      explain(error);
    }
    chooser.value = ""; // So that the same file can be chosen again.
  });

  if (location.hash.startsWith(REPORT_HASH)) {
    const counts = location.hash.slice(REPORT_HASH.length).split("/").map(Number);
    const [added, known, leftOut, lists] = counts;
    const report = [text("imported", { added, known })];
    if (lists) report.push(text("listsImported", { count: lists }));
    if (leftOut) report.push(text("leftOut", { count: leftOut }));
    find("#confirmation", root).textContent = report.join(" ");
    find("#confirmation", root).hidden = false;
    history.replaceState(null, "", location.pathname + location.search);
  }
}

/** @param {File} file */
async function importFile(file) {
  const parsed = await new Response(file).json().catch(() => null);
  const read = readExport(parsed, site().puzzles);
  if (!read) throw new Refusal(text("notAnExport"));
  const before = loadAll();
  let added = 0;
  for (const game of read.games) {
    const changes = changesFor(game, load);
    if (!changes.every(save)) throw new Refusal(text("importNotKept"));
    if (changes.length > 0) added += 1;
  }
  for (const game of keptOnOffer(before, loadAll())) save(game);
  const { lists, classes, damaged } = readLibrary(parsed);
  if (!newClasses(classes, loadClasses()).every(saveClass))
    throw new Refusal(text("importNotKept"));
  const counts = [added, read.games.length - added, read.leftOut + damaged, addLists(lists)];
  history.replaceState(null, "", REPORT_HASH + counts.join("/"));
  history.scrollRestoration = "manual"; // The report is at the top.
  location.reload();
}

/**
 * None is replaced: one that differs from those on the device goes beside them.
 * @param {import("#lists/js/library-file.js").CarriedList[]} lists
 * @returns {number} How many were added.
 */
function addLists(lists) {
  const before = loadLists();
  for (const { homework, ...list } of lists) {
    let kept = findEqual(list) ?? firstVersion(list);
    for (const each of [...homework].reverse()) kept = withHomework(kept, each);
    if (!saveList(kept)) throw new Refusal(text("importNotKept"));
  }
  return loadLists().length - before.length;
}
