// Moodle's frame starts far down its page and runs past the screen's end. On a phone, Moodle's
// buttons also cover the lower corners. So a game takes only the height that is clear.

// In pixels.
const MOODLES_BAR = 61;
const MOODLES_BUTTONS = 160;
const PHONE_WIDTH = 768;

/** @param {Element} frame */
export function keepInSight(frame) {
  const { dataset, style } = document.documentElement;
  dataset.framed = "yes";
  /** @type {HTMLElement} */ (frame).style.scrollMarginTop = `${MOODLES_BAR}px`;

  function fit() {
    frame.scrollIntoView();
    const covered = parent.innerWidth < PHONE_WIDTH ? MOODLES_BUTTONS : 0;
    const clear = parent.innerHeight - frame.getBoundingClientRect().top - covered;
    style.setProperty("--in-sight", `${Math.min(clear, innerHeight)}px`);
  }
  new MutationObserver(fit).observe(document.body, { attributeFilter: ["data-screen"] });
}
