// Small helpers for the page. Text always goes in as text, never as markup.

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
