// Forca no Cesar: sends keys to a machine, and draws its display.

import { focusPlay, listenForKeys } from "../games/keyboard.js";
import { machine } from "../homes/machine.js";
import { find, isOffline, showOffline, text } from "../lib/dom.js";
import { mount as mountDisplay } from "./display.js";

const RECONNECT_MS = 2000;
/** @type {Record<string, string>} */
const CODES = { Enter: "\n", Backspace: "\b", Escape: "\x1b" };

/** @param {HTMLElement} root */
export function mount(root) {
  const drawDisplay = mountDisplay(root);
  const message = find("#message", root);
  const guide = message.textContent;
  /** @type {MachineLink} */
  let socket;
  let typedEarly = "";
  let switchedOff = false;

  /** @param {string} greeting */
  function connect(greeting) {
    let refused = false;
    let idle = false;
    switchedOff = false;
    socket = machine.open("forca");
    socket.addEventListener("open", () => {
      showOffline(false);
      message.textContent = greeting;
      if (typedEarly) socket.send(JSON.stringify({ keys: typedEarly }));
      typedEarly = "";
    });
    socket.addEventListener("message", (event) => {
      const news = JSON.parse(event.data);
      refused = news.type === "error";
      idle = news.code === "machine_idle" || news.code === "no_python";
      switchedOff = idle;
      if (refused) {
        message.textContent = idle ? `${news.message} ${text("pressAKey")}` : news.message;
      } else {
        drawDisplay(news.text);
        spellOut(root, news.text);
      }
    });
    socket.addEventListener("close", () => {
      showOffline(!refused);
      if (!idle) setTimeout(connect, RECONNECT_MS, refused ? guide : text("restarted"));
    });
  }

  connect(guide);
  listenForKeys(root, (key) => {
    const keys = key.length === 1 ? key : CODES[key];
    if (!keys) return;
    if (switchedOff) connect(guide);
    else if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ keys }));
    else if (!isOffline()) typedEarly += keys;
  });
  focusPlay(root);
}

/**
 * @param {HTMLElement} root
 * @param {string} cells
 */
function spellOut(root, cells) {
  const lines = cells.trim().split(/ {2,}/);
  find("#readout", root).textContent = lines.join("\n");
  // A screen reader would skip the asterisks of C*S*, or say it as a word.
  find("#spoken", root).textContent = lines
    .join(". ")
    .replace(/\S*\*[A-Z*]*/g, (word) => [...word].join(", ").replaceAll("*", text("blank")));
}
