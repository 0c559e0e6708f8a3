// Keeping the project in the browser. Each tab has its own, and a new tab starts from the one
// that changed last.

import { text } from "../lib/dom.js";
import { notify, on, project, setup } from "./model.js";

const TYPING_PAUSE_MS = 300; // Storing a long source at every key would slow the typing.

export function keepProject() {
  // Students' work is stored under this name, so it stays.
  const key = `palpite.workbench:${setup.followed?.path ?? ""}`;
  let timer = 0;

  function keep() {
    clearTimeout(timer);
    timer = 0;
    try {
      const saved = JSON.stringify(project);
      sessionStorage.setItem(key, saved);
      localStorage.setItem(key, saved);
    } catch {
      notify(text("notKept"));
    }
  }

  Object.assign(project, stored(key));
  on("files", keep);
  on("points", keep);
  on("choices", keep);
  on("typing", () => {
    clearTimeout(timer);
    timer = setTimeout(keep, TYPING_PAUSE_MS);
  });
  addEventListener("pagehide", () => {
    if (timer) keep();
  });
}

/** @param {string} key */
function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}
