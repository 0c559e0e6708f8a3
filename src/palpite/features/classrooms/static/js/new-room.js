// Making a room of the open list, and using a room again.

import { leave, onSubmit, onTap } from "#web/js/action.js";
import { make } from "#web/js/api.js";
import { dataIn, find, findAll } from "#web/js/dom.js";

/**
 * @typedef {NamedList & {list_id?: string, differs?: boolean, is_older?: boolean}} RoomList A
 *   room's words. If its list is still there: whether they differ from it, and were copied before
 *   it was last saved.
 */

/**
 * @param {HTMLElement} root
 * @param {import("#lists/js/open-list.js").OpenList} list
 * @param {import("#activities/js/game-options.js").GameOptions} options
 */
export function mount(root, list, options) {
  /** @type {HTMLFormElement} */
  const form = find("#create", root);
  onSubmit(form, async (fields) => {
    const saved = await list.save({ askFirst: true });
    if (!saved) return;
    const { kind, picture, show_hints, recall } = options.chosen;
    const closing = String(fields.get("closes_at") ?? "");
    const room = await make("/rooms", {
      ...{ kind, picture, show_hints, recall },
      list_id: saved.id,
      title: fields.get("title"),
      reveal: fields.get("reveal"),
      sharing: fields.has("sharing"),
      class_id: fields.get("class_id") || null,
      closes_at: closing ? new Date(closing).toISOString() : null,
    });
    await leave(() => location.assign(`/sala/${room.code}/${closing ? "professor" : "projetor"}`));
  });

  if (!root.querySelector("#model-room")) return;
  const model = dataIn("#model-room", root);
  options.show(model.options);
  openWordsOf(root, list, `#room/${model.code}`, model.list);
  // The room's name does not suit another list.
  addEventListener("hashchange", () => {
    /** @type {HTMLInputElement} */ (find("[name=title]", form)).value = "";
  });
}

/**
 * Whichever was corrected last, the room or its list, opens first. A notice leads to the other.
 * @param {HTMLElement} root
 * @param {import("#lists/js/open-list.js").OpenList} list
 * @param {string} address
 * @param {RoomList} words
 */
function openWordsOf(root, list, address, { list_id, differs, is_older, ...words }) {
  list.addSource("#room", words);
  const opensTheList = list_id && (!differs || is_older);
  if (!location.hash) history.replaceState(null, "", opensTheList ? `#edit/${list_id}` : address);
  if (!differs) return;
  const { content } = /** @type {HTMLTemplateElement} */ (find("#model-notices", root));
  find("#old-draft", root).after(content);
  onTap(root, "#update-list", async () => {
    const { entries } = await list.editor.finish();
    list.forgetChanges();
    history.replaceState(null, "", `#edit/${list_id}`);
    await list.open(location.hash);
    list.replaceEntries(entries);
  });
  list.onChange(() => {
    for (const notice of findAll("[data-when]", root)) {
      notice.hidden = notice.dataset.when !== list.address;
    }
  });
}
