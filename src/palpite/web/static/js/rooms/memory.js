// The rooms that this browser's teacher has opened.

const KEY = "rooms";

/** @returns {Record<string, {title: string, link: string}>} By code. */
export function rememberedRooms() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} code
 * @param {{title: string, link: string}} [room] Without it, the room is forgotten.
 */
export function rememberRoom(code, room) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...rememberedRooms(), [code]: room }));
  } catch {} // Storage may be blocked or full; the teacher's link still works.
}
