// Leaving for the page that plays an activity.

import { page } from "#backend/page.js";
import { leave } from "#web/js/action.js";

/** @param {{code: string}} activity */
export function playAlone({ code }) {
  return leave(() => location.assign(`${page.address("activity")}#${code}`));
}

/** @param {{code: string}} activity */
export function playOnTheProjector({ code }) {
  return playAlone({ code: `${code}/class` });
}
