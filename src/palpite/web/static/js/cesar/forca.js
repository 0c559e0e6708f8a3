// Forca no Cesar: sends keys to a machine on the server, and draws its display.

import { drawDisplay } from "./display.js";
import { find, text } from "../lib/dom.js";
import { focusPlay, listenForKeys } from "../games/keyboard.js";

const RECONNECT_MS = 2000;
/** @type {Record<string, string>} */
const CODES = { Enter: "\n", Backspace: "\b", Escape: "\x1b" };

const guide = find("#message").textContent;
/** @type {WebSocket} */
let socket;
let typedEarly = "";
let switchedOff = false;

connect(guide);
listenForKeys((key) => {
  const keys = key.length === 1 ? key : CODES[key];
  if (!keys) return;
  if (switchedOff) connect(guide);
  else if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ keys }));
  else if (find("#offline").hidden) typedEarly += keys;
});
focusPlay();

/** @param {string} greeting */
function connect(greeting) {
  let refused = false;
  let idle = false;
  switchedOff = false;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/cesar/machine`);
  socket.addEventListener("open", () => {
    find("#offline").hidden = true;
    find("#message").textContent = greeting;
    if (typedEarly) socket.send(JSON.stringify({ keys: typedEarly }));
    typedEarly = "";
  });
  socket.addEventListener("message", (event) => {
    const news = JSON.parse(event.data);
    refused = news.type === "error";
    idle = news.code === "machine_idle";
    switchedOff = idle;
    if (idle) find("#message").textContent = `${news.message} ${text("pressAKey")}`;
    else if (refused) find("#message").textContent = news.message;
    else show(news.text);
  });
  socket.addEventListener("close", () => {
    find("#offline").hidden = refused;
    if (!idle) setTimeout(connect, RECONNECT_MS, refused ? guide : text("restarted"));
  });
}

/** @param {string} cells */
function show(cells) {
  drawDisplay(cells);
  const lines = cells.trim().split(/ {2,}/);
  find("#readout").textContent = lines.join("\n");
  // A screen reader would skip the asterisks of C*S*, or say it as a word.
  find("#spoken").textContent = lines
    .join(". ")
    .replace(/\S*\*[A-Z*]*/g, (word) => [...word].join(", ").replaceAll("*", text("blank")));
}
