/**
 * Each letter moves 13 places, so doing it again undoes it. It only stops an answer from being
 * read at a glance.
 * @param {string} text
 */
export function scramble(text) {
  return text.replace(/[a-z]/gi, (letter) => {
    const step = letter.toLowerCase() < "n" ? 13 : -13;
    return String.fromCharCode(letter.charCodeAt(0) + step);
  });
}
