// What only the server adds to the pages that the site has too.

import { mount as mountReview } from "#play/js/review.js";
import { mount as mountRoom } from "#play/js/room.js";
import { mount as mountKeyNotice } from "#web/js/key-notice.js";
import { mount as mountLeaving } from "#web/js/leaving.js";

export { mount as mountStatsExtras } from "#account/js/linking.js";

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
