// The invitation on the wall.

import { onSubmit } from "../lib/action.js";
import { find } from "../lib/dom.js";
import { mount as mountLan } from "../lib/lan.js";
import { keepLive } from "../lib/live.js";
import { joinAndPlay } from "./joining.js";

const PATIENCE_MS = 60_000;

/** @param {HTMLElement} root */
export function mount(root) {
  const code = String(find(".projector", root).dataset.code);
  mountLan(root);
  keepLive(find("#live", root), 1000);
  setTimeout(() => {
    if (!root.querySelector(".names")) find("#trouble", root).setAttribute("open", "");
  }, PATIENCE_MS);
  onSubmit(find("#together", root), (fields) =>
    joinAndPlay(code, { name: String(fields.get("name")) }),
  );
}
