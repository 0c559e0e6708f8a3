// Finding, making and measuring elements. Text always goes in as text, never as markup.

/**
 * The element that the template is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
export function findAll(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes, ...children) {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  created.append(...children);
  return created;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function openDialog(selector, within) {
  /** @type {HTMLDialogElement} */ (find(selector, within)).showModal();
}

/**
 * What the template wrote into a `<script type="application/json">`.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function dataIn(selector, within = document) {
  return JSON.parse(find(selector, within).textContent);
}

/** @type {Record<string, string> | undefined} */
let messages;

/**
 * A message that the template translated, with its `{values}` filled in.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function text(name, values = {}) {
  messages ??= readMessages();
  return messages[name].replace(/{(\w+)}/g, (_, key) => String(values[key]));
}

/**
 * @param {string} name Of a pair of messages, `nameOne` and `nameOther`.
 * @param {number} count
 */
export function counted(name, count) {
  return text(count === 1 ? `${name}One` : `${name}Other`, { count });
}

/** @returns {Record<string, string>} */
function readMessages() {
  const groups = findAll("script.messages").map((script) => JSON.parse(script.textContent));
  return Object.assign({}, ...groups);
}

export function isOffline() {
  return !find("#offline").hidden;
}

/** @param {boolean} offline */
export function showOffline(offline) {
  const notice = find("#offline");
  notice.hidden = !offline;
  if (offline) bringToFront(notice);
}

/** @param {HTMLElement} notice An open dialog covers all that is outside it. */
export function bringToFront(notice) {
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
}

/**
 * Replaces only the children that differ, so that a click or the focus outlives a redraw.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function showChildren(parent, children) {
  for (const [place, child] of children.entries()) {
    const old = parent.children[place];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  }
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{name: string, base64: string}} file As JSON carries one. */
export function downloadBase64({ name, base64 }) {
  download(name, [fromBase64(base64)]);
}

/** @param {string} encoded */
export function fromBase64(encoded) {
  return Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
}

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
