// "Take it anywhere": the open list as an activity, for the projector, a file, Moodle or a link.

import { lists } from "#backend/lists.js";
import { playAlone, playOnTheProjector } from "#lists/js/playing.js";
import { drawQr } from "#lists/js/qr.js";
import { onSubmit, onTap } from "#web/js/action.js";
import { downloadBase64, find, openDialog, text } from "#web/js/dom.js";
import { recall, remember } from "#web/js/storage.js";

const OPTIONS_KEY = "palpite:activity options";
const MOODLE_MAX_GRADE = 100;

/** @type {Record<string, (wanted: WantedActivity) => Promise<unknown>>} By their buttons' values. */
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
 * @param {import("#web/js/action.js").Report} report
 */
export function mount(root, list, report) {
  /** @type {HTMLFormElement} */
  const form = find("#taking form", root);
  /** @type {Awaited<ReturnType<typeof list.contents>>} As they were when the dialog opened. */
  let contents = null;
  showOptions(form, recall(OPTIONS_KEY, optionsIn(form)));
  let options = optionsIn(form);

  function showNotes() {
    const count = contents?.rows.filter(({ kinds }) => !kinds.includes(options.kind)).length;
    find("#played-as-forca", form).textContent = count ? text("playedAsForca", { count }) : "";
    const grade = Number(options.max_grade) || MOODLE_MAX_GRADE;
    find("#moodle-grade", form).textContent =
      grade === MOODLE_MAX_GRADE ? text("moodleGetsGrades") : text("moodleGrade", { grade });
    find("#taken", form).textContent = "";
  }

  /** @param {string} way */
  async function take(way) {
    if (!contents) return;
    const entries = contents.rows.map(({ entry }) => entry);
    const max_grade = options.max_grade ? Number(options.max_grade) : null;
    await WAYS[way]({ title: contents.name, entries, ...options, max_grade });
  }

  /** @param {() => unknown} work */
  function withContents(work) {
    return async () => {
      report("");
      contents = await list.contents(report);
      if (contents) await work();
    };
  }

  function openOptions() {
    showNotes();
    openDialog("#taking", root);
  }

  form.addEventListener("input", () => {
    if (!form.checkValidity()) return;
    options = optionsIn(form);
    remember(OPTIONS_KEY, options);
    showNotes();
  });
  onSubmit(
    form,
    (_fields, way) => take(way),
    (reason) => say("#taking .problem", reason),
  );
  onTap(
    root,
    "#to-projector",
    withContents(() => take("projector")),
    report,
  );
  onTap(root, "#take", withContents(openOptions), report);
}

/** @param {HTMLFormElement} form */
function optionsIn(form) {
  const fields = new FormData(form);
  return {
    kind: String(fields.get("kind")),
    picture: String(fields.get("picture")),
    recall: fields.has("recall"),
    max_grade: String(fields.get("max_grade")),
  };
}

/**
 * @param {HTMLFormElement} form Its fields are its properties, by their names.
 * @param {Record<string, unknown>} options As this version, or an earlier one, remembered them.
 */
function showOptions(form, options) {
  form.kind.value = options.kind;
  form.picture.value = options.picture;
  form.recall.checked = options.recall;
  // Earlier versions stored the number 10 when nobody had chosen it. A choice is now kept as text.
  form.max_grade.value = options.max_grade === 10 ? "" : options.max_grade;
}

/** @param {{name: string, base64: string}} file */
function saveFile(file) {
  downloadBase64(file);
  say("#taken", text("downloaded", { name: file.name }));
}

/**
 * @param {string} selector Of a line at the dialog's foot, which a phone may not be showing.
 * @param {string} message
 */
function say(selector, message) {
  find(selector).textContent = message;
  if (message) find(selector).scrollIntoView({ block: "nearest" });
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
