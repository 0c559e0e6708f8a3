// The open list on paper. Python writes the sheets, and the browser prints them.

import { lists } from "#backend/lists.js";
import { explain, onSubmit } from "#web/js/action.js";
import { find } from "#web/js/dom.js";

/**
 * @param {HTMLElement} root
 * @param {import("#lists/js/open-list.js").OpenList} list
 * @returns {() => void} Draws the sheets of the open list.
 */
export function mount(root, list) {
  /** @type {HTMLFormElement} */
  const form = find("#printing form", root);
  const sheets = find("#sheets", root);
  /** @type {Promise<void>} */
  let latest = Promise.resolve();

  async function draw() {
    const fields = new FormData(form);
    const { entries } = await list.editor.finish();
    const options = { word_bank: fields.has("word_bank"), large: fields.has("large") };
    const { html } = await lists.printout({ title: list.name, entries, ...options });
    sheets.replaceChildren(...new DOMParser().parseFromString(html, "text/html").body.children);
  }

  /** One at a time, so that what shows last is what was asked for last. */
  function redraw() {
    latest = Promise.allSettled([latest]).then(draw);
    latest.catch((error) => {
      sheets.replaceChildren();
      explain(error, (reason) => find(".problem", form).replaceChildren(reason));
    });
  }

  onSubmit(find("#to-paper", root), async () => {
    if (await list.contents()) location.assign(`${list.address}/print`);
  });
  onSubmit(form, async () => {
    await latest;
    print();
  });
  form.addEventListener("change", redraw);
  return () => {
    find("#back-to-list", form).setAttribute("href", list.address);
    sheets.replaceChildren();
    redraw();
  };
}
