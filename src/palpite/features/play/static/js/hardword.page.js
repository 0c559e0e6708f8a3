// The Hardword page.

import { mountGameExtras } from "#backend/extras.js";
import { startPage } from "#web/js/page.js";
import { mount as mountStage } from "./hardword-stage.js";
import { mount as mountHints } from "./hints.js";
import { Session } from "./session.js";

/** @param {HTMLElement} root */
function mount(root) {
  /** @type {FrontEnd<HardwordView>} */
  const stage = mountStage(root, (guess) => session.move(guess));
  const session = new Session(root, { ...stage, hints: mountHints(root) });
  session.begin();
}

startPage(mountGameExtras, mount);
