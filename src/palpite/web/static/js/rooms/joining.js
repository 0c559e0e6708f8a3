import { leave } from "../lib/action.js";
import { request } from "../lib/api.js";

/**
 * Take a seat in a room, and go to its first word.
 * @param {string} code
 * @param {{name: string, returning?: boolean}} student
 */
export async function joinAndPlay(code, student) {
  await request("POST", `/rooms/${code}/players`, student);
  // Any game's page would do: it passes the student on if the word is of another game.
  await leave(() => location.assign(`/forca#room/${code}`));
}
