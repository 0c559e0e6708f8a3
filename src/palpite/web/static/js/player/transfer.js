// Exporting the games on this device, and importing a file of them.

import { merge, readExport } from "../homes/device/importing.js";
import { FORMAT, load, loadAll, pack, save } from "../homes/device/saved.js";
import { site } from "../homes/device/site.js";
import { explain, onTap } from "../lib/action.js";
import { find, text } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { Refusal } from "../lib/refusal.js";

const REPORT_HASH = "#imported/";

/** @param {HTMLElement} root */
export function mount(root) {
  onTap(root, "#export", () => {
    download("palpite.json", [JSON.stringify({ format: FORMAT, games: loadAll().map(pack) })]);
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
    const [added, known, count] = location.hash.slice(REPORT_HASH.length).split("/").map(Number);
    const report = [text("imported", { added, known }), count ? text("leftOut", { count }) : ""];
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
  let added = 0;
  for (const game of read.games) {
    const changes = merge(game, load);
    if (!changes.every(save)) throw new Refusal(text("importNotKept"));
    if (changes.length > 0) added += 1;
  }
  const counts = [added, read.games.length - added, read.leftOut];
  history.replaceState(null, "", REPORT_HASH + counts.join("/"));
  history.scrollRestoration = "manual"; // The report is at the top.
  location.reload();
}
