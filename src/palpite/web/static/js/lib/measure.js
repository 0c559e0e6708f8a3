/**
 * Keep the element's size in `--width` and `--height`. Older phones lack container units.
 * @param {HTMLElement} box Its size must not depend on its content's.
 */
export function measure(box) {
  function update() {
    box.style.setProperty("--width", `${box.offsetWidth}px`);
    box.style.setProperty("--height", `${box.offsetHeight}px`);
  }
  new ResizeObserver(update).observe(box);
}
