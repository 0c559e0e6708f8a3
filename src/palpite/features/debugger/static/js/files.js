// Opening, following and downloading programs, and laying others over them.

import { ask, explain, onSubmit, onTap } from "#web/js/action.js";
import { download, element, find, showChildren, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { findLines, linesInSavedFile } from "./breakpoints.js";
import {
  encodeSource,
  fitInOneMessage,
  fitsWindows,
  readFile,
  tell,
  toBase64,
} from "./connection.js";
import { announce, changed, notify, on, program, project, setup, view } from "./model.js";
import { followPc } from "./program.js";
import { hex } from "./values.js";

const IMAGE_HEADER = Uint8Array.of(3, 0x43, 0x31, 0x36);
const FOLLOW_MS = 400;
const OTHER_FILES = 409;
const NEW_SOURCE = "\tORG 0\n\tMOV #hFF80, R6\n\n\tHLT\n";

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
  const blank = { name: text("newName"), source: NEW_SOURCE, isUtf8: false, image: "" };
  onTap(root, "#new", () => replaceProgram(blank), notify);
  onTap(root, "#example", async () => replaceProgram(await example()), notify);
  onTap(root, "#save-ced", downloadSource);
  onTap(root, "#save-mem", () => downloadAs("mem", IMAGE_HEADER, program.memory));
  onTap(root, "#convert button", () => {
    Object.assign(project, { isUtf8: false, edited: true });
    changed("files");
  });
  onSubmit(find("#overlay", root), addOverlay);
  onTap(root, "#overlay-list [data-place]", async (chip) => {
    if (!(await ask(find("#drop-overlay", root)))) return;
    project.overlays.splice(Number(chip.dataset.place), 1);
    changed("files");
  });
  on("draw", () => {
    find("#overlay-count", root).textContent = String(project.overlays.length || "");
    showChildren(find("#overlay-list", root), project.overlays.map(drawOverlay));
    find("#save-ced", root).hidden = Boolean(project.image);
    find("#save-mem", root).toggleAttribute("disabled", view.build !== "built");
    find("#convert", root).hidden = !suffersFromUtf8();
  });
}

export async function openFirstFile() {
  if (setup.followed) return follow(setup.followed);
  if (project.name) return changed("start");
  project.name = text("newName"); // For whoever types before the example comes, or if it does not.
  const file = await example().catch((error) => explain(error, notify));
  if (project.source || project.image) return;
  if (file) takeMain(file);
  changed("start");
}

/**
 * Starts on another program, with a new machine and nothing left over from the last.
 * @param {MainFile} file
 * @param {Partial<Project>} [kept] What is to stay after all.
 */
export async function replaceProgram(file, kept = {}) {
  if (project.edited && !(await ask(find("#discard")))) return;
  announce("replacing");
  Object.assign(project, { overlays: [], lines: [], addresses: [], watched: [] }, kept);
  takeMain(file);
  changed("files");
  tell({ type: "command", name: "reset" }); // Loading the very same bytes would leave it running.
  followPc();
}

/** @param {MainFile & {edited?: boolean}} file */
function takeMain(file, lines = findLines(project.lines, project.source, file.source)) {
  const { name, source, isUtf8 = false, image, edited = false } = file;
  Object.assign(project, { name, source, isUtf8, image, edited, lines });
  Object.assign(view, { problems: [], notice: "" });
  announce("opened");
}

/** @param {string} name A file with the present name is the same program, so its points stay. */
export function pointsFor(name) {
  const { lines, addresses, watched } = project;
  return name === project.name ? { lines, addresses, watched } : {};
}

export function downloadSource() {
  if (project.image) return;
  const { source, isUtf8 } = project;
  downloadAs("ced", encodeSource(source.replaceAll("\n", "\r\n"), isUtf8));
  if (!isUtf8 && !fitsWindows(source)) notify(text("writtenAsUtf8"));
  project.edited = false;
  changed("choices");
}

/** @param {DragEvent} event */
function isFileDrop(event) {
  return event.dataTransfer?.types.includes("Files") && !document.querySelector("#overlays[open]");
}

async function example() {
  const response = await fetch(String(find("#example").dataset.address)).catch(() => null);
  if (!response?.ok) throw new Refusal(text("serverError"));
  // Its encoding is known, so it need not wait for Python to start.
  const source = new TextDecoder("windows-1252").decode(await response.arrayBuffer());
  return { name: "forca.ced", source: source.replaceAll("\r\n", "\n"), isUtf8: false, image: "" };
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  try {
    await replaceProgram(await readFile(file.name, await bytesOf(file)), pointsFor(file.name));
  } catch (error) {
    explain(error, notify);
  }
}

/** @param {File} file */
async function bytesOf(file) {
  if (file.size > setup.limits.bytes) throw new Refusal(text("tooLarge"));
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal(text("fileChanged"));
  });
  return new Uint8Array(buffer);
}

/** Whether the assembler complains of a line that UTF-8 has changed. */
function suffersFromUtf8() {
  if (!project.isUtf8 || setup.followed || !view.problems.length) return false;
  const lines = project.source.split("\n");
  return view.problems.some(({ line }) => /^[^;]*\P{ASCII}/u.test(lines[line - 1] ?? ""));
}

/**
 * @param {string} extension
 * @param {Uint8Array<ArrayBuffer>[]} parts
 */
function downloadAs(extension, ...parts) {
  download(`${project.name.replace(/\.\w*$/, "")}.${extension}`, parts);
}

/** @param {FormData} fields */
async function addOverlay(fields) {
  const [start, end] = ["start", "end"].map((name) => {
    const digits = String(fields.get(name)).match(/^\s*(?:h|0x)?([\da-f]{1,4})\s*$/i);
    return Number.parseInt(digits?.[1] ?? "", 16);
  });
  if (!(start <= end)) throw new Refusal(text("badRange"));
  const file = /** @type {File} */ (fields.get("file"));
  const bytes = await bytesOf(file);
  await readFile(file.name, bytes); // To refuse what is no program.
  const added = { name: file.name, data: toBase64(bytes), start, end };
  const overlays = [...project.overlays.filter((o) => o.start < start || o.end > end), added];
  if (!fitInOneMessage(overlays)) throw new Refusal(text("tooManyOverlays"));
  project.overlays = overlays;
  changed("files");
  /** @type {HTMLDialogElement} */ (find("#overlays")).close();
}

/**
 * @param {Overlay} overlay
 * @param {number} place
 */
function drawOverlay({ name, start, end }, place) {
  const label = `${name} ${hex(start)}–${hex(end)}`;
  const remove = { "data-place": String(place), "aria-label": text("remove", { name: label }) };
  return element("button", { type: "button", class: "chip remove", ...remove }, label);
}

/** @typedef {FollowedFile & {url: string, bytes: Uint8Array, version: string, misses: number}} Copy */

/** @param {Followed} followed The files of `palpite cesar debug`: a program, and any overlays. */
async function follow({ id, files }) {
  const copies = files.map((file, number) => {
    const url = `/cesar/debug/file?number=${number}&of=${id}`;
    return { ...file, url, bytes: new Uint8Array(), version: "", misses: 0 };
  });
  for (;;) {
    await poll(copies).catch((error) => explain(error, notify));
    await new Promise((wake) => setTimeout(wake, FOLLOW_MS));
  }
}

/** @param {Copy} copy The file is sent only when it differs. Gives whether it did. */
async function update(copy) {
  const headers = { "if-none-match": copy.version };
  const response = await fetch(copy.url, { headers }).catch(() => null);
  const body = await response?.arrayBuffer().catch(() => null);
  if (!response || !body) {
    copy.version = ""; // Taking it again will clear what was said of the lost connection.
    return false;
  }
  copy.version = response.headers.get("etag") ?? "";
  copy.misses = response.status >= 400 ? copy.misses + 1 : 0;
  // Other files have their own names and breakpoints, and nothing more is asked meanwhile.
  if (response.status === OTHER_FILES) await new Promise(() => location.reload());
  // Not at the first miss: some editors save by deleting the file and writing another.
  if (copy.misses > 1) notify(JSON.parse(new TextDecoder().decode(body)).error.message);
  if (response.ok) copy.bytes = new Uint8Array(body);
  return response.ok;
}

/** @param {Copy[]} copies */
async function poll(copies) {
  const updates = await Promise.all(copies.map(update));
  const [main, ...others] = copies;
  if (!updates.includes(true) || !main.version) return;
  const file = await readFile(main.name, main.bytes);
  const overlays = others.map(({ name, bytes, start, end }) => {
    return { name, data: toBase64(bytes), start, end };
  });
  view.followed = { bytes: main.bytes, overlays };
  takeMain(file, linesInSavedFile(file.source));
  changed("files");
}
