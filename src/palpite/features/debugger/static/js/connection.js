// The debugger's machine: what it is sent, and what it answers.

import { machine } from "#backend/machine.js";
import { isOffline, showOffline, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";
import { watchedAddresses } from "./breakpoints.js";
import { notify, on, project, redraw, setup, takeProgram, takeState, view } from "./model.js";

const RECONNECT_MS = 2000;
const TYPING_PAUSE_MS = 350;
// Browsers decode Windows-1252, but encode only UTF-8.
const WINDOWS = new TextDecoder("windows-1252");
const WINDOWS_BYTES = new Map(
  Array.from({ length: 256 }, (_, byte) => [WINDOWS.decode(Uint8Array.of(byte)), byte]),
);

/** @type {MachineLink | null} */
let socket = null;
/** @type {object[]} */
let unsent = [];
let revision = 0;
let loadTimer = 0;
let watchedAsSent = "";
/** @type {((answer: FileNews) => void) | null} */
let awaitingFile = null;

/** Send the machine each change of the project. */
export function keepMachineCurrent() {
  on("start", () => loadAfter(0));
  on("files", () => loadAfter(0));
  on("typing", () => loadAfter(TYPING_PAUSE_MS));
  on("points", () => {
    if (!loadTimer) sendPoints(); // Else the load will.
  });
}

/** @param {object} request It applies to the source as it is now, even if it was just typed. */
export function tell(request) {
  if (loadTimer || !socket) load();
  send(request);
}

/**
 * Python tells a source from an image, decodes it, and refuses whatever is neither.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {Promise<MainFile>}
 */
export async function readFile(name, bytes) {
  if (awaitingFile) throw new Refusal(text("stillReading"));
  if (!socket) load();
  send({ type: "read", name, data: toBase64(bytes) });
  /** @type {FileNews} */
  const answer = await new Promise((resolve) => {
    awaitingFile = resolve;
  });
  awaitingFile = null;
  if ("refusal" in answer) throw new Refusal(answer.refusal);
  return answer.file;
}

/** @param {Overlay[]} overlays Together with the source. */
export function fitInOneMessage(overlays) {
  const size = overlays.reduce((sum, { data }) => sum + data.length, 0);
  return overlays.length <= setup.limits.overlays && size <= 2 * setup.limits.bytes;
}

/** @param {object} request */
function send(request) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  else if (socket) unsent.push(request);
}

/** @param {number} delay */
function loadAfter(delay) {
  revision++;
  view.build = "assembling";
  clearTimeout(loadTimer);
  loadTimer = setTimeout(load, delay);
}

function load() {
  clearTimeout(loadTimer);
  loadTimer = 0;
  if (!socket) connect();
  if (setup.followed && !view.followed) return; // The file has yet to come.
  const bytes = view.followed?.bytes ?? encodeSource(project.source, project.isUtf8);
  const overlays = setup.followed?.choosesOverlays
    ? (view.followed?.overlays ?? [])
    : project.overlays;
  if (bytes.length > setup.limits.bytes || !fitInOneMessage(overlays)) {
    takeProblems([{ line: 0, severity: "error", message: text("tooLarge") }]);
    return;
  }
  const main = { name: project.name, data: project.image || toBase64(bytes) };
  send({ type: "load", revision, main, overlays, for_scenario: setup.followed?.hasScenario });
  sendPoints();
}

function sendPoints() {
  const watched = [...watchedAddresses()];
  watchedAsSent = String(watched);
  send({ type: "points", lines: project.lines, addresses: project.addresses, watched });
}

function connect() {
  const opened = machine.open("debugger");
  let refused = false;
  socket = opened;
  unsent = [{ type: "options", ...project.options }];
  opened.addEventListener("open", () => {
    showOffline(false);
    for (const request of unsent.splice(0)) send(request);
  });
  opened.addEventListener("message", (event) => {
    /** @type {DebuggerNews} */
    const news = JSON.parse(event.data);
    refused = news.type === "error";
    receive(news);
  });
  // After a refusal, the next request asks for a new machine.
  opened.addEventListener("close", () => {
    socket = null;
    awaitingFile?.({ type: "file", refusal: refused ? view.notice : text("serverError") });
    if (view.now) view.now.running = false;
    if (!refused && !isOffline()) notify(text("restarted")); // Not at each attempt that fails.
    showOffline(!refused);
    if (refused) return redraw();
    setTimeout(() => {
      if (!socket) load();
    }, RECONNECT_MS);
  });
}

/** @param {DebuggerNews} news */
function receive(news) {
  if (news.type === "error") notify(news.message);
  else if (news.type === "file") awaitingFile?.(news);
  else if (news.type === "state") takeState(news);
  else if (news.type === "program") takeProgram(news);
  else if (news.revision === revision) takeProblems(news.problems);
  redraw();
}

/** @param {SourceProblem[]} problems */
function takeProblems(problems) {
  view.problems = problems;
  view.build = problems.some(({ severity }) => severity === "error") ? "failed" : "built";
  if (String([...watchedAddresses()]) !== watchedAsSent) sendPoints(); // A variable moved.
  redraw();
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * What is assembled, and what is downloaded. No character is lost: a source that Windows-1252
 * cannot hold is written as UTF-8 with a mark, and the assembler then names any that matter.
 * @param {string} source
 * @param {boolean} isUtf8
 */
export function encodeSource(source, isUtf8) {
  if (isUtf8) return new TextEncoder().encode(source);
  if (!fitsWindows(source)) return new TextEncoder().encode(`\ufeff${source}`);
  return Uint8Array.from(source, (character) => Number(WINDOWS_BYTES.get(character)));
}

/** @param {string} source */
export function fitsWindows(source) {
  return [...source].every((character) => WINDOWS_BYTES.has(character));
}
