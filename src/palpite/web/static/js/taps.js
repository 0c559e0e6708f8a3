// A double tap must not land its second half on whatever the first half brought up.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 30;

/** @type {MouseEvent | null} */
let lastTap = null;
let changedSince = false;

export function screenChanged() {
  changedSince = true;
}

document.addEventListener(
  "click",
  (tap) => {
    if (!tap.detail) return; // Made by a key.
    const repeated =
      lastTap &&
      tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < FINGER_PX;
    if (repeated && changedSince) {
      tap.preventDefault();
      tap.stopPropagation();
    }
    lastTap = tap;
    changedSince = false;
  },
  { capture: true },
);
