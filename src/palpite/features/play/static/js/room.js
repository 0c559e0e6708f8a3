// What a classroom adds to the play screen.

import { onTap } from "#web/js/action.js";
import { find, text } from "#web/js/dom.js";
import { reloadAfterBack } from "#web/js/page.js";
import { onShown } from "./session.js";

/** @param {HTMLElement} root */
export function mount(root) {
  // In place of this word's entry in the history, or Back would give the recall step away.
  onTap(root, "#next-word", (link) => location.replace(String(link.getAttribute("href"))));

  onShown(root, ({ room, answers }) => {
    find("#after", root).hidden = room !== null;
    find("#room-line", root).hidden = room === null;
    find("#next-word", root).hidden = room === null;
    find("#withheld", root).hidden = answers !== null;
    find("#not-me", root).hidden = room?.number !== 1;
    if (!room) return;
    reloadAfterBack();
    const { name, number, total } = room;
    find("#room", root).textContent = text("roomPlace", { name, number, total });
    find("#room", root).setAttribute("href", `/sala/${room.code}`);
    find("#not-me", root).setAttribute("href", `/sala/${room.code}/engano`);
    find("#next-word", root).setAttribute("href", `#room/${room.code}`);
    if (room.picture === "battery") document.documentElement.dataset.picture = room.picture;
  });
}
