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

/** @type {Record<string, string>} */
const messages = Object.assign(
  {},
  ...findAll("script.messages").map((script) => JSON.parse(script.textContent)),
);

/**
 * A message that the template translated, with its `{values}` filled in.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function text(name, values = {}) {
  return messages[name].replace(/{(\w+)}/g, (_, key) => String(values[key]));
}

/**
 * Handle a form's submissions one at a time, and show a refusal in its `.problem` line.
 * @param {HTMLFormElement} form
 * @param {(fields: FormData, button: HTMLElement | null) => Promise<unknown>} handle
 */
export function onSubmit(form, handle) {
  const problem = find(".problem", form);
  let busy = false;
  form.addEventListener("input", () => problem.replaceChildren());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    problem.replaceChildren();
    try {
      await handle(new FormData(form), event.submitter);
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    } finally {
      busy = false;
    }
  });
}
