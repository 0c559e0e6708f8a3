// One file that carries a teacher's lists and classes to another computer, or to the site.

import { lists } from "#backend/lists.js";
import { explain, onTap } from "#web/js/action.js";
import { download, element, find, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { newClasses, plainClass, plainList, readLibrary } from "./library-file.js";

const FORMAT = 1; // That of the site's whole export, of which this file is the part with no games.

/** @param {HTMLElement} root */
export function mount(root) {
  const panel = find("#transfer", root);
  /** @type {HTMLInputElement} */
  const chooser = find("#library-file", panel);

  /** @param {string[]} lines */
  function report(...lines) {
    find(".remarks", panel).replaceChildren(...lines.map((line) => element("li", {}, line)));
  }

  onTap(panel, "#export-library", exportFile, report);
  onTap(root, ".export-library", exportFile);
  onTap(panel, "#import-library", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file) await bringIn(file);
    chooser.value = ""; // So that the same file can be chosen again.
  });
  // On a new computer the editor opens first, and its own chooser is the one in sight.
  addEventListener("export-chosen", (event) => {
    location.assign("#all");
    bringIn(/** @type {CustomEvent} */ (event).detail);
  });

  /** @param {Blob} file */
  async function bringIn(file) {
    report();
    find("#import-library", panel).setAttribute("aria-busy", "true");
    try {
      report(...(await importFile(file)));
    } catch (error) {
      explain(error, report);
    } finally {
      find("#import-library", panel).removeAttribute("aria-busy");
      dispatchEvent(new Event("library-imported"));
    }
  }
}

async function exportFile() {
  const whole = [];
  for (const { id } of await lists.all()) {
    whole.push(plainList({ ...(await lists.get(id)), homework: await lists.homework(id) }));
  }
  const classes = (await lists.allClasses()).map(plainClass);
  const file = { format: FORMAT, games: [], lists: whole, classes };
  download(text("libraryFile"), [JSON.stringify(file)]);
  dispatchEvent(new Event("library-exported"));
}

/**
 * Nothing is replaced: what differs from all that is here goes beside it.
 * @param {Blob} file
 * @returns {Promise<string[]>} What happened.
 */
async function importFile(file) {
  const parsed = await new Response(file).json().catch(() => null);
  if (!Array.isArray(parsed?.games) || parsed.format > FORMAT)
    throw new Refusal(text("notALibrary"));
  const read = readLibrary(parsed);
  const [listsBefore, classesBefore] = [await lists.all(), await lists.allClasses()];
  const refusals = [
    ...(await addEach(read.lists, addList)),
    ...(await addEach(newClasses(read.classes, classesBefore), lists.addClass)),
  ];
  const added = {
    lists: (await lists.all()).length - listsBefore.length,
    classes: (await lists.allClasses()).length - classesBefore.length,
  };
  const known =
    read.lists.length + read.classes.length - added.lists - added.classes - refusals.length;
  const damage = read.damaged > 0 ? [text("damagedInFile", { count: read.damaged })] : [];
  return [text("libraryImported", { ...added, known }), ...refusals, ...damage];
}

/** @param {import("./library-file.js").CarriedList} carried */
async function addList({ homework, ...list }) {
  const { id } = await lists.add(list);
  for (const each of [...homework].reverse()) await lists.addHomework(id, each);
}

/**
 * @template {{name: string}} T
 * @param {T[]} things The latest first, which they stay.
 * @param {(thing: T) => Promise<unknown>} add
 * @returns {Promise<string[]>} Why some were refused.
 */
async function addEach(things, add) {
  const refusals = [];
  for (const thing of [...things].reverse()) {
    try {
      await add(thing);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(text("notImported", { name: thing.name, reason: error.message }));
    }
  }
  return refusals;
}
