/**
 * Keep the element's size in `--width` and `--height`. Older phones lack container units.
 * @param {HTMLElement} box Its size must not depend on its content's.
 */
export function measure(box) {
  /** What has to scroll must be within a keyboard's reach. */
  function offerToKeyboard() {
    const overflows = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
    if (overflows && getComputedStyle(box).overflow === "auto") box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }

  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === 0) return; // It is hidden.
    box.style.setProperty("--width", `${contentRect.width}px`);
    box.style.setProperty("--height", `${contentRect.height}px`);
    setTimeout(offerToKeyboard); // Asked now, it would lay the page out once more.
  }).observe(box);
}
