/**
 * Keep the element's size in `--width` and `--height`. Older phones lack container units.
 * @param {HTMLElement} box Its size must not depend on its content's.
 */
export function measure(box) {
  function update() {
    if (box.offsetWidth === 0) return; // It is hidden.
    box.style.setProperty("--width", `${box.offsetWidth}px`);
    box.style.setProperty("--height", `${box.offsetHeight}px`);
    // What has to scroll must be within a keyboard's reach.
    const scrolls = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
    if (scrolls && getComputedStyle(box).overflow === "auto") box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
  new ResizeObserver(update).observe(box);
}
