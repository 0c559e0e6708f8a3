const MOST_PICTURES_LENGTH = 40; // A family is eleven of these units.

/** @param {string} text Whether it is a few pictures and nothing to read, and so drawn large. */
export function isEmoji(text) {
  const hasPicture = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(text);
  return hasPicture && !/\p{L}/u.test(text) && text.length <= MOST_PICTURES_LENGTH;
}
