// How each `.page.js` starts its page.

import { mount as mountHome } from "#backend/setup.js";
import { mount as mountHeader } from "./header.js";

/** @param {((root: HTMLElement) => void)[]} mounts The page's own parts, in order. */
export function startPage(...mounts) {
  // A page of the site that is leaving for its other language must not start a game.
  if (document.documentElement.dataset.leaving) return;
  mountHome();
  mountHeader(document.body);
  for (const mount of mounts) mount(document.body);
}
