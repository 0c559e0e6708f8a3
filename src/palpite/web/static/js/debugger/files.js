// Opening, overlaying, following and downloading files.

import { ask, explain, onSubmit, onTap } from "../lib/action.js";
import { element, find, showChildren, text } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { Refusal } from "../lib/refusal.js";
import { fitsWindows, readSource, toBase64, toWindows } from "./bytes.js";
import { followPc } from "./code.js";
import { changed, hex, notify, on, program, project, setup, view } from "./model.js";
import { changeSource } from "./source.js";

const IMAGE_HEADER = Uint8Array.of(3, 0x43, 0x31, 0x36);
const IMAGE_SIZE = IMAGE_HEADER.length + 0x10000;
const NEW_SOURCE = "\tORG 0\n\tMOV #hFF80, R6\n\n\tHLT\n";
const FOLLOW_MS = 400;

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {HTMLInputElement} */
  const chooser = find("#chosen-file", root);
  onTap(root, "#open", () => chooser.click());
  chooser.addEventListener("change", async () => {
    await openFile(chooser.files?.[0]);
    chooser.value = ""; // So that choosing the same file again loads it again.
  });
  document.addEventListener("dragover", (event) => {
    if (isFileDrop(event)) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!isFileDrop(event)) return;
    event.preventDefault();
    if (setup.followed) notify(text("following"));
    else openFile(event.dataTransfer?.files[0]);
  });
  onTap(root, "#new", () => open(text("newName"), toWindows(NEW_SOURCE)), notify);
  onTap(root, "#example", openExample, notify);
  onTap(root, "#save-ced", downloadSource);
  onTap(root, "#save-mem", () => downloadAs("mem", IMAGE_HEADER, program.memory));
  onSubmit(find("#overlay", root), addOverlay);
  onTap(root, "#overlay-list [data-place]", async (chip) => {
    if (!(await ask(find("#drop-overlay", root)))) return;
    project.overlays.splice(Number(chip.dataset.place), 1);
    changed("files");
  });
  on("draw", () => draw(root));
}

/** @returns {HTMLDialogElement} */
function overlaysDialog() {
  return find("#overlays");
}

export function openFirstFile() {
  if (setup.followed) followFile(setup.followed.name);
  else if (project.name) changed("files");
  else openExample().catch((error) => explain(error, notify));
}

export function downloadSource() {
  if (project.image) return;
  downloadAs("ced", toWindows(project.source.replaceAll("\n", "\r\n")));
  if (!fitsWindows(project.source)) notify(text("lostCharacters"));
  project.edited = false;
  changed("choices");
}

/** @param {DragEvent} event */
function isFileDrop(event) {
  return event.dataTransfer?.types.includes("Files") && !overlaysDialog().open;
}

async function openExample() {
  const response = await fetch(String(find("#example").dataset.address)).catch(() => null);
  if (!response?.ok) throw new Refusal(text("serverError"));
  await open("forca.ced", new Uint8Array(await response.arrayBuffer()));
}

/** @param {File | undefined} file */
async function openFile(file) {
  try {
    if (file) await open(file.name, await bytesOf(file));
  } catch (error) {
    explain(error, notify);
  }
}

/** @param {File} file */
async function bytesOf(file) {
  if (file.size > setup.limits.bytes) throw new Refusal(text("tooLarge"));
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(text("fileChanged"));
  });
  return new Uint8Array(bytes);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function open(name, bytes) {
  if (!isImage(name, bytes) && readSource(bytes).split("\n").length > setup.limits.lines) {
    throw new Refusal(text("tooManyLines"));
  }
  if (project.edited && !(await ask(find("#discard")))) return;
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
  if (!(start <= end)) throw new Refusal(text("badRange"));
  const file = /** @type {File} */ (fields.get("file"));
  const added = { name: file.name, data: toBase64(await bytesOf(file)), start, end };
  const overlays = [...project.overlays.filter((o) => o.start < start || o.end > end), added];
  const size = overlays.reduce((sum, { data }) => sum + data.length, 0);
  // Together with the source, they must fit in one message.
  if (overlays.length > setup.limits.overlays || size > 2 * setup.limits.bytes) {
    throw new Refusal(text("tooManyOverlays"));
  }
  project.overlays = overlays;
  changed("files");
  overlaysDialog().close();
}

/**
 * @param {string} extension
 * @param {Uint8Array<ArrayBuffer>[]} parts
 */
function downloadAs(extension, ...parts) {
  download(`${project.name.replace(/\.\w*$/, "")}.${extension}`, parts);
}

/** @param {HTMLElement} root */
function draw(root) {
  find("#overlay-count", root).textContent = String(project.overlays.length || "");
  find("#save-ced", root).hidden = Boolean(project.image);
  find("#save-mem", root).toggleAttribute("disabled", view.build !== "built");
  const chips = project.overlays.map(({ name, start, end }, place) => {
    const label = `${name} ${hex(start)}–${hex(end)}`;
    const remove = { "data-place": String(place), "aria-label": text("remove", { name: label }) };
    return element("button", { type: "button", class: "chip remove", ...remove }, label);
  });
  showChildren(find("#overlay-list", root), chips);
}
