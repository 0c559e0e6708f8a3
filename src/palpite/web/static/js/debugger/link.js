// The debugger's machine: what it is sent, and what it answers.

import { machine } from "#home/machine.js";
import { isOffline, showOffline, text } from "../lib/dom.js";
import { toBase64, writeSource } from "./bytes.js";
import {
  notify,
  on,
  project,
  redraw,
  setup,
  takeProgram,
  takeState,
  view,
  watchedAddresses,
} from "./model.js";

const RECONNECT_MS = 2000;
const TYPING_PAUSE_MS = 350;

/** @type {MachineLink | null} */
let socket = null;
/** @type {object[]} */
let unsent = [];
let revision = 0;
let loadTimer = 0;
let watchedAsSent = "";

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
  const bytes = view.followed?.bytes ?? writeSource(project.source, project.isUtf8);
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
