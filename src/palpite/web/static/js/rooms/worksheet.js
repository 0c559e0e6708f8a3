import { onTap } from "../lib/action.js";

/** @param {HTMLElement} root */
export function mount(root) {
  onTap(root, "#print", () => print());
}
