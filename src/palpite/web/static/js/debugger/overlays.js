// The dialog that adds and removes overlays.

import { ask, onSubmit, onTap } from "../lib/action.js";
import { element, find, showChildren, text } from "../lib/dom.js";
import { Refusal } from "../lib/refusal.js";
import { toBase64 } from "./bytes.js";
import { fitInOneMessage } from "./link.js";
import { changed, hex, on, project } from "./model.js";
import { bytesOf } from "./reading.js";

/** @param {HTMLElement} root */
export function mount(root) {
  onSubmit(find("#overlay", root), addOverlay);
  onTap(root, "#overlay-list [data-place]", async (chip) => {
    if (!(await ask(find("#drop-overlay", root)))) return;
    project.overlays.splice(Number(chip.dataset.place), 1);
    changed("files");
  });
  on("draw", () => {
    find("#overlay-count", root).textContent = String(project.overlays.length || "");
    showChildren(find("#overlay-list", root), project.overlays.map(drawChip));
  });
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
  if (!fitInOneMessage(overlays)) throw new Refusal(text("tooManyOverlays"));
  project.overlays = overlays;
  changed("files");
  /** @type {HTMLDialogElement} */ (find("#overlays")).close();
}

/**
 * @param {Overlay} overlay
 * @param {number} place
 */
function drawChip({ name, start, end }, place) {
  const label = `${name} ${hex(start)}–${hex(end)}`;
  const remove = { "data-place": String(place), "aria-label": text("remove", { name: label }) };
  return element("button", { type: "button", class: "chip remove", ...remove }, label);
}
