// An activity's file is its only page, so it needs nothing but its settings.

import { keepSetting } from "#web/js/storage.js";

/** @type {Pick<PageBackend, "keepSetting">} */
export const page = { keepSetting };
