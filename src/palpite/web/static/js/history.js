// A browser may keep a page as it was, and show it again after Back.

/** For a student's page, since the device may have passed to somebody else meanwhile. */
export function reloadAfterBack() {
  addEventListener("pageshow", reloadIfKept);
}

/** @param {PageTransitionEvent} event */
function reloadIfKept({ persisted }) {
  if (!persisted) return;
  document.body.replaceChildren();
  location.reload();
}
