// Opening, overlaying, following and downloading files.

import { element, find, onSubmit, text } from "../lib/dom.js";
import { fitsWindows, readSource, toBase64, toWindows } from "./bytes.js";
import { followPc } from "./code.js";
import { changed, hex, notify, on, program, project, setup, view } from "./model.js";
import { onPick, showChildren } from "./rows.js";
import { changeSource } from "./source.js";

const IMAGE_HEADER = Uint8Array.of(3, 0x43, 0x31, 0x36);
const IMAGE_SIZE = IMAGE_HEADER.length + 0x10000;
const NEW_SOURCE = "\tORG 0\n\tMOV #hFF80, R6\n\n\tHLT\n";
const FOLLOW_MS = 400;

/** @type {HTMLInputElement} */
const chooser = find("#chosen-file");
/** @type {HTMLDialogElement} */
const overlaysDialog = find("#overlays");

find("#open").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  await openFile(chooser.files?.[0]);
  chooser.value = ""; // So that choosing the same file again loads it again.
});
document.addEventListener("dragover", (event) => isFileDrop(event) && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!isFileDrop(event)) return;
  event.preventDefault();
  if (setup.followed) notify(text("following"));
  else openFile(event.dataTransfer?.files[0]);
});
find("#new").addEventListener("click", () => open(text("newName"), toWindows(NEW_SOURCE)));
find("#example").addEventListener("click", openExample);
find("#save-ced").addEventListener("click", downloadSource);
find("#save-mem").addEventListener("click", () => download("mem", IMAGE_HEADER, program.memory));
onSubmit(find("#overlay"), addOverlay);
onPick(find("#overlay-list"), "place", ({ place }) => {
  project.overlays.splice(Number(place), 1);
  changed("files");
});
on("draw", draw);

export function openFirstFile() {
  if (setup.followed) followFile(setup.followed.name);
  else if (project.name) changed("files");
  else openExample();
}

export function downloadSource() {
  if (project.image) return;
  download("ced", toWindows(project.source.replaceAll("\n", "\r\n")));
  if (!fitsWindows(project.source)) notify(text("lostCharacters"));
  project.edited = false;
  changed();
}

/** @param {DragEvent} event */
function isFileDrop(event) {
  return event.dataTransfer?.types.includes("Files") && !overlaysDialog.open;
}

async function openExample() {
  const response = await fetch("/cesar/forca.ced");
  open("forca.ced", new Uint8Array(await response.arrayBuffer()));
}

/** @param {File | undefined} file */
async function openFile(file) {
  try {
    if (file) open(file.name, await bytesOf(file));
  } catch (error) {
    notify(/** @type {Error} */ (error).message);
  }
}

/** @param {File} file */
async function bytesOf(file) {
  if (file.size > setup.limits.bytes) throw new Error(text("tooLarge"));
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function open(name, bytes) {
  if (!isImage(name, bytes) && readSource(bytes).split("\n").length > setup.limits.lines) {
    throw new Error(text("tooManyLines"));
  }
  if (project.edited && !confirm(text("discard"))) return;
  if (name !== project.name) Object.assign(project, { lines: [], addresses: [], watched: [] });
  take(name, bytes);
  followPc();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function take(name, bytes) {
  const image = isImage(name, bytes) ? toBase64(bytes.subarray(0, IMAGE_SIZE)) : "";
  Object.assign(project, { name, image, edited: false });
  Object.assign(view, { notice: "", problems: [] });
  changeSource(image ? "" : readSource(bytes));
  changed("files");
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function isImage(name, bytes) {
  return /\.mem$/i.test(name) || IMAGE_HEADER.every((byte, place) => bytes[place] === byte);
}

/**
 * Asks for the file on disk again and again. It is sent only when it differs from `version`.
 * @param {string} name
 */
async function followFile(name, version = "", missed = false) {
  const headers = { "if-none-match": version };
  const response = await fetch("/cesar/debug/file", { headers }).catch(() => null);
  const bytes = new Uint8Array((await response?.arrayBuffer().catch(() => null)) ?? []);
  const refused = Boolean(response && response.status >= 400);
  if (response?.ok) {
    view.followed = bytes;
    take(name, bytes);
  } else if (refused && missed) {
    // Not at the first miss: some editors save by deleting the file and writing another.
    notify(refusalIn(bytes));
  }
  setTimeout(followFile, FOLLOW_MS, name, response?.headers.get("etag") ?? "", refused);
}

/** @param {Uint8Array} body */
function refusalIn(body) {
  try {
    return JSON.parse(readSource(body)).error.message;
  } catch {
    return text("serverError");
  }
}

/** @param {FormData} fields */
async function addOverlay(fields) {
  const [start, end] = ["start", "end"].map((name) => {
    const digits = String(fields.get(name)).match(/^\s*(?:h|0x)?([\da-f]{1,4})\s*$/i);
    return Number.parseInt(digits?.[1] ?? "", 16);
  });
  if (!(start <= end)) throw new Error(text("badRange"));
  const file = /** @type {File} */ (fields.get("file"));
  const added = { name: file.name, data: toBase64(await bytesOf(file)), start, end };
  const overlays = [...project.overlays.filter((o) => o.start < start || o.end > end), added];
  const size = overlays.reduce((sum, { data }) => sum + data.length, 0);
  // Together with the source, they must fit in one message.
  if (overlays.length > setup.limits.overlays || size > 2 * setup.limits.bytes) {
    throw new Error(text("tooManyOverlays"));
  }
  project.overlays = overlays;
  changed("files");
  overlaysDialog.close();
}

/**
 * @param {string} extension
 * @param {Uint8Array<ArrayBuffer>[]} parts
 */
function download(extension, ...parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  element("a", { href, download: `${project.name.replace(/\.\w*$/, "")}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function draw() {
  find("#overlay-count").textContent = String(project.overlays.length || "");
  find("#save-ced").hidden = Boolean(project.image);
  find("#save-mem").toggleAttribute("disabled", view.build !== "built");
  const chips = project.overlays.map(({ name, start, end }, place) => {
    const label = `${name} ${hex(start)}–${hex(end)}`;
    const remove = { "data-place": String(place), "aria-label": text("remove", { name: label }) };
    return element("button", { type: "button", class: "chip remove", ...remove }, label);
  });
  showChildren(find("#overlay-list"), chips);
}
