// When the project is stored, and what the page says about that.

import { onTap } from "../lib/action.js";
import { find } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { replaceProgram } from "./files.js";
import { Keeper } from "./keeper.js";
import { on, project, setup } from "./model.js";
import { PROJECT_KEY, store } from "./store.js";

const TYPING_PAUSE_MS = 300; // Storing a long source at every key would slow the typing.

/** @param {HTMLElement} root */
export function mount(root) {
  if (setup.followed) keepFollowed(PROJECT_KEY + setup.followed.files[0].path);
  else keepOwn(root, new Keeper(project));
}

/** @param {string} key The source is safe on disk, so only points and options are at stake. */
function keepFollowed(key) {
  Object.assign(project, recall(key, {}));
  for (const topic of /** @type {const} */ (["files", "points", "choices"])) {
    on(topic, () => store(key, project));
  }
}

/**
 * @param {HTMLElement} root
 * @param {Keeper} keeper
 */
function keepOwn(root, keeper) {
  let timer = 0;

  function keep() {
    clearTimeout(timer);
    timer = 0;
    keeper.keep();
    report();
  }

  function report() {
    find("#not-kept", root).hidden = !keeper.hasFailed;
    find("#newer", root).hidden = !keeper.newerWork();
  }

  on("start", () => {
    keeper.settle();
    report();
  });
  on("replacing", () => keeper.setAside());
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
  addEventListener("beforeunload", (event) => {
    if (timer) keep();
    if (keeper.hasFailed && project.edited) event.preventDefault(); // The browser then asks.
  });
  addEventListener("storage", report);
  onTap(root, "#newer button", () => {
    const newer = keeper.newerWork();
    // This tab's options stay, as its controls show them.
    return newer && replaceProgram(newer, { ...newer, options: project.options });
  });
}
