// The program's pane: the source or the disassembly, whichever has the PC, and what is wrong.

import { element, find, showChildren, text } from "#web/js/dom.js";
import { hasPoint, setPoint } from "./breakpoints.js";
import { drawEditor, mount as mountEditor, placeCursor, revealLine } from "./editor.js";
import { highlight } from "./language.js";
import { on, program, project, readRow, view } from "./model.js";
import { classes, onPick, Rows } from "./panes.js";
import { hex, nameOf, numeral } from "./values.js";

const FASTEST_FOLLOWED = 360; // Any faster, and following the PC would only flicker.
const LABEL_COLUMNS = 16;

/** @type {Rows} */
let listing;
/** @type {ListedRow[]} */
let listed = [];
let showsListing = false;
let followsPc = true;
/** @type {Moment | null} */
let followed = null;

/** @param {HTMLElement} root */
export function mount(root) {
  listing = new Rows(find("#listing", root), drawListed);
  on("draw", draw);
  mountEditor(root, () => {
    followsPc = false; // Each assembly resets the PC, which must not pull a writer or reader away.
  });
  find("#show-source", root).addEventListener("click", () => show(false));
  find("#show-listing", root).addEventListener("click", () => show(true));
  onPick(listing.holder, "address", ({ address }) => setPoint("addresses", Number(address)));
  onPick(find("#status", root), "address", ({ address }) => revealAddress(Number(address)));
  onPick(find("#problems", root), "line", ({ line, column }) => {
    show(false);
    if (Number(line)) placeCursor(Number(line), Number(column));
  });
}

export function followPc() {
  followsPc = true;
  followed = null;
}

/** @param {number} line */
export function showLine(line) {
  show(false);
  revealLine(line);
}

/** @param {number} address */
export function revealAddress(address) {
  const line = program.byAddress.get(address)?.line;
  const index = listed.findIndex((row) => row.address === address);
  if (line) showLine(line);
  else if (index >= 0) {
    show(true);
    listing.reveal(index);
  }
}

function draw() {
  const { now, build } = view;
  listed = withUnlisted(now?.unlisted.map(readRow) ?? []);
  show(showsListing && build !== "failed");
  if (now && build === "built" && moved(now)) {
    const slow = !now.running || Number(project.options?.speed) <= FASTEST_FOLLOWED;
    if (followsPc && slow) follow(now);
    followed = now;
  }
  showChildren(find("#problems"), view.problems.map(drawProblem));
  drawStatus();
}

/** @param {Moment} now The source gives way to bare memory only when the user steps into it. */
function follow({ current, pause, canGoBack }) {
  const row = program.byAddress.get(current);
  if (!row && typeof pause?.culprit === "number") revealAddress(pause.culprit);
  else if (row || canGoBack || project.image) revealAddress(current);
  else show(false);
}

/** @param {Moment} now */
function moved({ running, instructions, current }) {
  if (running || !followed || followed.running) return true;
  return followed.instructions !== instructions || followed.current !== current;
}

/** @param {ListedRow[]} unlisted They replace whichever rows they cover. */
function withUnlisted(unlisted) {
  const { disassembled } = program;
  if (!unlisted.length) return disassembled;
  const first = unlisted[0].address;
  const last = unlisted[unlisted.length - 1].address;
  const above = disassembled.filter(({ address }) => address < first);
  return [...above, ...unlisted, ...disassembled.filter(({ address }) => address > last)];
}

/** @param {boolean} wantsListing */
function show(wantsListing) {
  showsListing = Boolean(project.image) || (wantsListing && listed.length > 0);
  find("#editor").hidden = showsListing;
  find("#listing").hidden = !showsListing;
  find("#following").hidden = !view.followed;
  find("#show-source").textContent = project.name;
  find("#show-source").setAttribute(
    "aria-pressed",
    String(!showsListing || Boolean(project.image)),
  );
  find("#show-listing").setAttribute("aria-pressed", String(showsListing));
  find("#show-listing").hidden = !listed.length || Boolean(project.image);
  if (showsListing) listing.draw(listed.length);
  else drawEditor();
}

/** @param {number} index */
function drawListed(index) {
  const { address = 0, size = 0, label = "", text: statement = "" } = listed[index] ?? {};
  const memory = view.now?.memory ?? program.memory;
  const bytes = Array.from(memory.subarray(address, address + Math.min(size, 6)), (b) => hex(b, 1));
  const gutter = classes({ gutter: true, break: hasPoint("addresses", address) });
  return element(
    "div",
    classes({
      current: address === view.now?.current,
      culprit: address === view.now?.pause?.culprit,
    }),
    element("span", { ...gutter, "data-address": String(address) }, numeral(address)),
    element("span", { class: "bytes" }, bytes.join(" ")),
    highlight((label && `${label}: `).padEnd(LABEL_COLUMNS) + statement),
  );
}

/** @param {SourceProblem} problem */
function drawProblem({ line, column = 1, severity, message, suggestion }) {
  const place = { type: "button", "data-line": String(line), "data-column": String(column) };
  const where = line ? element("b", {}, `${text("line", { line })} `) : "";
  const button = element("button", place, where, `${message} ${suggestion ?? ""}`);
  return element("li", { class: `has-${severity}` }, button);
}

function drawStatus() {
  const { now, build, notice } = view;
  const pause = build === "built" && !notice ? now?.pause : null;
  const parts = [element("span", {}, notice || statusText())];
  if (typeof pause?.culprit === "number") {
    const line = program.byAddress.get(pause.culprit)?.line;
    const place = line ? text("line", { line }) : nameOf(pause.culprit) || numeral(pause.culprit);
    const link = { type: "button", "data-address": String(pause.culprit) };
    parts.push(element("button", link, text("culprit", { place })));
  }
  showChildren(find("#status"), parts);
  find("#status").dataset.cause = notice || build === "failed" ? "mistake" : (pause?.cause ?? "");
}

function statusText() {
  const { now, build } = view;
  if (build === "failed") return text("fixErrors");
  if (build === "assembling" || !now) return text("assembling");
  if (now.running) return text("running");
  const reason = now.pause?.message ?? text(now.instructions ? "paused" : "ready");
  return now.interruptDue && !now.halted ? `${reason} ${text("interruptDue")}` : reason;
}
