// The open list as an activity: for the projector, or as homework in a link, a file or Moodle.

import { lists } from "#backend/lists.js";
import { onSubmit } from "#web/js/action.js";
import { downloadBase64, find, findAll, openDialog, text } from "#web/js/dom.js";
import { playAlone, playOnTheProjector } from "./playing.js";
import { drawQr } from "./qr.js";

const MOODLE_MAX_GRADE = 100;

/**
 * By their buttons' values. One that gives a file gives its name.
 * @type {Record<string, (wanted: WantedActivity) => Promise<string | void>>}
 */
const WAYS = {
  projector: (wanted) => lists.activityCode(wanted).then(playOnTheProjector),
  here: (wanted) => lists.activityCode(wanted).then(playAlone),
  html: (wanted) => lists.activityFile(wanted, "html").then(saveFile),
  zip: (wanted) => lists.activityFile(wanted, "zip").then(saveFile),
  "projector-file": (wanted) => lists.activityFile(wanted, "projector").then(saveFile),
  link: (wanted) => lists.activityLink(wanted).then(showLink),
};

/**
 * @param {HTMLElement} root
 * @param {import("#lists/js/open-list.js").OpenList} list
 * @param {import("./game-options.js").GameOptions} options
 */
export function mount(root, list, options) {
  function showNotes() {
    const grade = Number(options.chosen.max_grade) || MOODLE_MAX_GRADE;
    find("#moodle-grade", root).textContent =
      grade === MOODLE_MAX_GRADE ? text("moodleGetsGrades") : text("moodleGrade", { grade });
    for (const line of findAll(".taken", root)) line.textContent = "";
  }

  for (const form of /** @type {HTMLFormElement[]} */ (findAll("#project, #homework", root))) {
    onSubmit(form, async (_fields, way) => {
      const contents = await list.contents();
      if (!contents) return;
      const { name: title, ...words } = contents;
      const { kind, picture, show_hints, recall } = options.chosen;
      const max_grade = Number(options.chosen.max_grade) || null;
      const name = await WAYS[way]({
        title,
        ...words,
        kind,
        picture,
        show_hints,
        recall,
        max_grade,
      });
      find(".taken", form).textContent = name ? text("downloaded", { name }) : "";
    });
  }
  find("#list-screen", root).addEventListener("input", showNotes);
  addEventListener("hashchange", showNotes);
  showNotes();
}

/** @param {{name: string, base64: string}} file */
function saveFile(file) {
  downloadBase64(file);
  return file.name;
}

/** @param {{url: string, qr: string[] | null}} link */
function showLink({ url, qr }) {
  const dialog = find("#activity-link");
  /** @type {HTMLTextAreaElement} */
  const field = find("textarea", dialog);
  field.value = url;
  field.setSelectionRange(0, 0); // So that it shows the site's address, and not the code's end.
  find("[role=status]", dialog).textContent = "";
  find("#scan", dialog).hidden = !qr;
  find("#no-qr", dialog).hidden = Boolean(qr);
  if (qr) drawQr(find("#scan svg", dialog), qr);
  openDialog("#activity-link", document);
}
