// What the pages of a room's students share.

import { leave, onSubmit, onTap } from "#web/js/action.js";
import { request } from "#web/js/api.js";
import { findAll } from "#web/js/dom.js";
import { keepLive } from "#web/js/live.js";
import { reloadAfterBack } from "#web/js/page.js";

/** @param {string} code Any game's page would do: it passes on a word of another game. */
function playAddress(code) {
  return `/forca#room/${code}`;
}

/**
 * @param {HTMLElement} root
 * @param {(who: Record<string, string>) => Promise<unknown>} act Gets a `name` or a `pupil`.
 */
export function onNameGiven(root, act) {
  for (const form of /** @type {HTMLFormElement[]} */ (findAll("#join", root))) {
    onSubmit(form, (fields) => act({ name: String(fields.get("name")) }));
  }
  onTap(root, "[data-pupil]", ({ dataset }) => act({ pupil: String(dataset.pupil) }));
}

/**
 * Take a seat in a room, and go to its first word.
 * @param {string} code
 * @param {object} student The fields of POST /rooms/{code}/players.
 */
export async function joinAndPlay(code, student) {
  await request("POST", `/rooms/${code}/players`, student);
  await leave(() => location.assign(playAddress(code)));
}

/**
 * A game that sends its student here names the reason in the fragment. It is shown only once.
 * @param {HTMLElement} note Its id is that name.
 */
export function showIfSentFor(note) {
  note.hidden = location.hash !== `#${note.id}`;
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * Keep the page current. A student who was only waiting goes straight on to the game.
 * @param {HTMLElement} root
 * @param {string} code
 */
export function watchTheRoom(root, code) {
  reloadAfterBack();
  for (const live of findAll("[data-live]", root)) {
    const goOn = () => location.replace(playAddress(code));
    keepLive(live, "thenPlay" in live.dataset ? goOn : undefined);
  }
}
