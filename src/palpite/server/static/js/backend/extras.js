// What only the server adds to the pages that the site has too.

import { mount as mountMyRooms } from "#classrooms/js/my-rooms.js";
import { mount as mountNewRoom } from "#classrooms/js/new-room.js";
import { mount as mountReview } from "#play/js/review.js";
import { mount as mountRoom } from "#play/js/room.js";
import { mountKeyNotice, mountLeaving } from "#web/js/teacher-key.js";

export { mount as mountStatsExtras } from "#account/js/linking.js";

/** @param {HTMLElement} root */
export function mountGameExtras(root) {
  mountRoom(root);
  mountReview(root);
}

/** @type {typeof mountNewRoom} */
export function mountListExtras(root, list, options) {
  mountNewRoom(root, list, options);
  mountMyRooms(root);
  mountKeyNotice(root);
  mountLeaving(root);
}

export function mountHomeExtras() {}
