// Display settings where there is no server, which keeps them in cookies.

import { recall, remember } from "./storage.js";

const KEY = "palpite:settings";

/** @type {PageHome["keepSetting"]} */
export async function keepSetting(name, value) {
  remember(KEY, { ...recall(KEY, {}), [name]: value });
}

export function restoreSettings() {
  Object.assign(document.documentElement.dataset, recall(KEY, {}));
}
