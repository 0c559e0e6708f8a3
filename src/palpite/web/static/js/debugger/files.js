// Opening and downloading files.

import { ask, explain, onTap } from "../lib/action.js";
import { find, text } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { Refusal } from "../lib/refusal.js";
import { fitsWindows, isAscii, writeSource } from "./bytes.js";
import { followPc } from "./code.js";
import { follow } from "./following.js";
import { tell } from "./link.js";
import { announce, changed, notify, on, program, project, setup, view } from "./model.js";
import { bytesOf, IMAGE_HEADER, readMain } from "./reading.js";
import { takeMain } from "./source.js";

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
  on("draw", () => {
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

/** @param {string} name A file with the present name is the same program, so its points stay. */
export function pointsFor(name) {
  const { lines, addresses, watched } = project;
  return name === project.name ? { lines, addresses, watched } : {};
}

export function downloadSource() {
  if (project.image) return;
  const { source, isUtf8 } = project;
  downloadAs("ced", writeSource(source.replaceAll("\n", "\r\n"), isUtf8));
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
  return readMain("forca.ced", new Uint8Array(await response.arrayBuffer()));
}

/** @param {File | undefined} file */
async function openFile(file) {
  try {
    if (file) await replaceProgram(readMain(file.name, await bytesOf(file)), pointsFor(file.name));
  } catch (error) {
    explain(error, notify);
  }
}

/** Whether the assembler complains of a line that UTF-8 has changed. */
function suffersFromUtf8() {
  if (!project.isUtf8 || setup.followed || !view.problems.length) return false;
  const lines = project.source.split("\n");
  return view.problems.some(({ line }) => !isAscii(lines[line - 1]?.split(";")[0] ?? ""));
}

/**
 * @param {string} extension
 * @param {Uint8Array<ArrayBuffer>[]} parts
 */
function downloadAs(extension, ...parts) {
  download(`${project.name.replace(/\.\w*$/, "")}.${extension}`, parts);
}
