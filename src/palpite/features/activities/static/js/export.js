// The open list as an activity: for the projector, or as homework in a link, a file or Moodle.

import { lists } from "#backend/lists.js";
import { onSubmit } from "#web/js/action.js";
import { downloadBase64, find, findAll, openDialog, text } from "#web/js/dom.js";
import { playAlone, playOnTheProjector } from "./playing.js";
import { drawQr } from "./qr.js";
import { mount as mountSiteAddress } from "./site-address.js";

const MOODLE_MAX_GRADE = 100;

const HOMEWORK = ["link", "html", "here"]; // Moodle collects its own results.

/**
 * @param {HTMLElement} root
 * @param {import("#lists/js/open-list.js").OpenList} list
 * @param {import("./game-options.js").GameOptions} options
 */
export function mount(root, list, options) {
  const siteForLinks = mountSiteAddress(root);

  /**
   * @param {string} way A button's value.
   * @param {WantedActivity} wanted
   * @returns {Promise<string | undefined>} The name of its file, if it gives one.
   */
  async function handOut(way, wanted) {
    if (way === "projector") await playOnTheProjector(await lists.activityCode(wanted));
    else if (way === "here") await playAlone(await lists.activityCode(wanted));
    else if (way === "link") {
      const chosen = await siteForLinks();
      if (chosen) showLink(await lists.activityLink(wanted, chosen.site));
    } else {
      const file = await lists.activityFile(wanted, way === "projector-file" ? "projector" : way);
      downloadBase64(file);
      return file.name;
    }
  }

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
      const { kind, picture, show_hints, recall, study } = options.chosen;
      const max_grade = Number(options.chosen.max_grade) || null;
      const wanted = { title, ...words, kind, picture, show_hints, recall, study, max_grade };
      // Kept as it is now, so that its results can be read after the list has changed.
      const isKept =
        HOMEWORK.includes(way) && words.entries.length <= Number(form.dataset.maxWords);
      if (isKept && list.saved)
        await lists.addHomework(list.saved.id, { entries: words.entries, codes: [] });
      const name = await handOut(way, wanted);
      find(".taken", form).textContent = name ? text("downloaded", { name }) : "";
    });
  }
  find("#list-screen", root).addEventListener("input", showNotes);
  addEventListener("hashchange", showNotes);
  showNotes();
}

/** @param {{url: string, qr: string[] | null}} link */
function showLink({ url, qr }) {
  const dialog = find("#activity-link");
  /** @type {HTMLTextAreaElement} */
  const field = find("textarea", dialog);
  field.value = url;
  find("#try-link", dialog).setAttribute("href", url);
  field.setSelectionRange(0, 0); // So that it shows the site's address, and not the code's end.
  find("[role=status]", dialog).textContent = "";
  find("#scan", dialog).hidden = !qr;
  find("#no-qr", dialog).hidden = Boolean(qr);
  if (qr) drawQr(find("#scan svg", dialog), qr);
  openDialog("#activity-link", document);
}
