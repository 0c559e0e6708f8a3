// What the machine is sent for the keys that type no character.

/** @type {Record<string, string>} */
export const KEY_CODES = { Enter: "\n", Backspace: "\b", Escape: "\x1b" };
