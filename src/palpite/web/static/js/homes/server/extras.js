// What only the server adds to the pages that the site has too.

import { mount as mountReview } from "../../games/review.js";
import { mount as mountRoom } from "../../games/room.js";
import { mount as mountKeyNotice } from "../../player/key-notice.js";
import { mount as mountLeaving } from "../../player/leaving.js";

export { mount as mountStatsExtras } from "../../player/linking.js";

/** @param {HTMLElement} root */
export function mountGameExtras(root) {
  mountRoom(root);
  mountReview(root);
}

/** @param {HTMLElement} root */
export function mountListExtras(root) {
  mountKeyNotice(root);
  mountLeaving(root);
}

export function mountActivityExtras() {}
