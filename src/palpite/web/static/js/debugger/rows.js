// A list of rows of one height, of which only those in sight exist.

import { find, showChildren } from "../lib/dom.js";

export const ROW_HEIGHT = 20; // As in debugger.css.
const MARGIN_ROWS = 6;

export class Rows {
  count = 0;

  /**
   * @param {HTMLElement} scroller A scrolling element, with a `.rows` inside.
   * @param {(index: number) => HTMLElement} drawRow
   */
  constructor(scroller, drawRow) {
    this.scroller = scroller;
    this.holder = find(".rows", this.scroller);
    this.drawRow = drawRow;
    this.scroller.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.scroller);
  }

  draw(count = this.count) {
    this.count = count;
    const { holder, scroller } = this;
    holder.style.height = `${count * ROW_HEIGHT}px`;
    const top = Math.min(Math.floor(scroller.scrollTop / ROW_HEIGHT), count);
    const first = Math.max(top - MARGIN_ROWS, 0);
    const end = Math.min(top + Math.ceil(scroller.clientHeight / ROW_HEIGHT) + MARGIN_ROWS, count);
    holder.style.paddingTop = `${first * ROW_HEIGHT}px`;
    showChildren(
      holder,
      Array.from({ length: end - first }, (_, place) => this.drawRow(first + place)),
    );
  }

  /** @param {number} index Comes into sight, with some rows around it. */
  reveal(index) {
    const { scrollTop, clientHeight } = this.scroller;
    const [top, slack] = [index * ROW_HEIGHT, Math.min(2 * ROW_HEIGHT, clientHeight / 4)];
    if (top < scrollTop + slack || top + ROW_HEIGHT > scrollTop + clientHeight - slack) {
      this.scroller.scrollTop = (index - Math.floor(clientHeight / ROW_HEIGHT / 3)) * ROW_HEIGHT;
      this.scroller.scrollLeft = 0;
      this.draw();
    }
  }
}

/** @param {Record<string, unknown>} conditions Class names, each with whether it applies. */
export function classes(conditions) {
  const names = Object.keys(conditions).filter((name) => conditions[name]);
  return { class: names.join(" ") };
}

/**
 * Handles a press on whichever child of `parent` has the attribute `data-<key>`. Unlike `onTap`
 * it does not hold the page, so breakpoints can be set quickly; a double click counts once.
 * @param {HTMLElement} parent
 * @param {string} key
 * @param {(data: DOMStringMap) => void} handle
 */
export function onPick(parent, key, handle) {
  parent.addEventListener("click", ({ target, detail: clicks }) => {
    if (clicks > 1) return;
    const picked = /** @type {Element} */ (target).closest(`[data-${key}]`);
    if (picked instanceof HTMLElement) handle(picked.dataset);
  });
}
