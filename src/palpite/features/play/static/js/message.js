// The line under a game, which tells why a guess was refused.

import { find } from "#web/js/dom.js";

/**
 * @param {HTMLElement} root
 * @param {string} message
 */
export function say(root, message) {
  find("#message", root).className = "message";
  find("#message", root).textContent = message;
  find("#stage", root).classList.remove("refused");
}

/**
 * @param {HTMLElement} root
 * @param {string} reason
 */
export function refuse(root, reason) {
  say(root, reason);
  find("#message", root).classList.add("refusal");
  find("#stage", root).getAnimations(); // Applies the class's removal, so the shake restarts.
  find("#stage", root).classList.add("refused");
}
