// Forca no Cesar: sends keys to a machine, and draws its display.

import { machine } from "#backend/machine.js";
import { ask, leave, onTap } from "#web/js/action.js";
import { find, findAll, isOffline, showOffline, text } from "#web/js/dom.js";
import { focusPlay, listenForKeys } from "#web/js/keyboard.js";
import { startPage } from "#web/js/page.js";
import { keepInTab, recallFromTab } from "#web/js/storage.js";
import { mount as mountDisplay } from "./display.js";
import { KEY_CODES } from "./key-codes.js";

const RECONNECT_MS = 2000;
const GAME_KEY = "palpite:cesar game";

/** @param {HTMLElement} root */
function mount(root) {
  const drawDisplay = mountDisplay(root);
  const message = find("#message", root);
  const guide = message.textContent;
  /** @type {MachineLink} */
  let socket;
  let typedEarly = "";
  let switchedOff = false;
  // The game outlives a dropped connection, a reload and a switch of language.
  let saved = recallFromTab(GAME_KEY);

  function connect() {
    let refused = false;
    let idle = false;
    switchedOff = false;
    socket = machine.open("forca");
    socket.addEventListener("open", () => {
      showOffline(false);
      message.textContent = guide;
      socket.send(JSON.stringify({ resume: saved, keys: typedEarly }));
      typedEarly = "";
    });
    socket.addEventListener("message", (event) => {
      const news = JSON.parse(event.data);
      refused = news.type === "error";
      idle = news.code === "machine_idle" || news.code === "no_python";
      switchedOff = idle;
      if (refused) {
        message.textContent = idle ? `${news.message} ${text("pressAKey")}` : news.message;
      } else if (news.type === "saved") {
        saved = news.state;
        keepInTab(GAME_KEY, saved);
      } else {
        drawDisplay(news.text);
        spellOut(root, news.text);
      }
    });
    socket.addEventListener("close", () => {
      showOffline(!refused);
      if (!idle) setTimeout(connect, RECONNECT_MS);
    });
  }

  connect();
  listenForKeys(root, (key) => {
    const keys = key.length === 1 ? key : KEY_CODES[key];
    if (!keys) return;
    if (switchedOff) connect();
    else if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ keys }));
    else if (!isOffline()) typedEarly += keys;
  });
  // Or Enter would download the file again.
  for (const link of findAll("[download]", root)) {
    link.addEventListener("click", () => focusPlay(root));
  }
  onTap(root, "#new-game", async () => {
    if (!(await ask(find("#abandon", root)))) return focusPlay(root);
    addEventListener("pagehide", () => keepInTab(GAME_KEY, null));
    await leave(() => location.reload());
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

startPage(mount);
