// The sign that the server is working on a report or a download, which a large room makes slow.

import { onSubmit, onTap } from "#web/js/action.js";
import { download, find, findAll, text } from "#web/js/dom.js";
import { Refusal } from "#web/js/refusal.js";

let waits = 0;

/** @param {HTMLElement} root */
export function mountWorking(root) {
  onTap(root, "a[download]", (link) => whileWorking(save(String(link.getAttribute("href")))));
  for (const form of /** @type {HTMLFormElement[]} */ (findAll("form[data-downloads]", root))) {
    onSubmit(form, (fields) => {
      const query = new URLSearchParams([...fields].map(([name, value]) => [name, `${value}`]));
      return whileWorking(save(`${form.action}?${query}`));
    });
  }
  root.addEventListener("click", ({ target, ctrlKey, metaKey, shiftKey }) => {
    const opensElsewhere = ctrlKey || metaKey || shiftKey;
    if (opensElsewhere || !(/** @type {Element} */ (target).closest("a[href*=relatorio]"))) return;
    // The next page takes the sign away, unless the user stops its load or comes back here.
    whileWorking(
      new Promise((stayed) => {
        for (const type of ["pageshow", "pointerdown", "keydown"])
          addEventListener(type, stayed, { once: true });
      }),
    );
  });
}

/** @param {Promise<unknown>} work */
export async function whileWorking(work) {
  waits += 1;
  find("#working").hidden = false;
  try {
    await work;
  } finally {
    waits -= 1;
    find("#working").hidden = waits === 0;
  }
}

/**
 * Not through `request`, which would give up on a slow answer and ask for it again.
 * @param {string} address
 */
async function save(address) {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) {
    const refusal = await response?.json().catch(() => null);
    throw new Refusal(refusal?.error?.message ?? text("serverError"));
  }
  const [, name] = String(response.headers.get("content-disposition")).split('"');
  download(String(name), [await response.blob()]);
}
