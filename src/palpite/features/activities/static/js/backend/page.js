// An activity's file is the only page of its home, so it needs nothing but its settings.

import { keepSetting } from "#web/js/settings.js";

/** @type {Pick<PageHome, "keepSetting">} */
export const page = { keepSetting };
