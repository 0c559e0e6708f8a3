// How text is compared and shown, as in words/letters.py and equivalents.py.

// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these as spaces.
const SPACES = /[\t-\r\x1c-\x1f\x85\p{Z}]+/gu;
const PILED_MARKS = /(\p{M}{8})\p{M}+/gu;
// Most texts are, and each pattern of Unicode classes takes a slow phone time to compile.
const BARE_LETTERS = /^[A-Za-z]*$/;
/** @type {Record<string, string>} */
const SPELLINGS = { œ: "oe", æ: "ae", ø: "o", ß: "ss", Œ: "OE", Æ: "AE", Ø: "O", ẞ: "SS" };

/** @param {string} text */
function withPlainSpacesAndLigatures(text) {
  return text.replace(SPACES, " ").replace(/[\ufb00-\ufb06]/g, (found) => found.normalize("NFKC"));
}

/** @param {string} text */
function singleSpaced(text) {
  return text.replace(/ +/g, " ").trim();
}

/** @param {string} text With one code point per letter, single spaces and nothing invisible. */
export function tidy(text) {
  const composed = withPlainSpacesAndLigatures(text).replace(PILED_MARKS, "$1").normalize();
  return singleSpaced(composed.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Mn}\p{Me}]/gu, ""));
}

/** @param {string} text Like `tidy`, but it keeps marks, joiners and the tags of flags. */
export function tidyProse(text) {
  const invisible = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;
  const visible = withPlainSpacesAndLigatures(text).replace(invisible, "");
  return singleSpaced(visible.replace(PILED_MARKS, "$1").normalize());
}

/** @param {string} text In upper case, with its accents. */
export function show(text) {
  const upper = (/** @type {string} */ character) =>
    [...character.toUpperCase()].length === 1 ? character.toUpperCase() : character;
  return [...tidy(text)].map(upper).join("");
}

/** @param {string} character Of a shown text. */
export function foldCharacter(character) {
  const [base] = character.normalize("NFD");
  return /[A-Z]/.test(base) ? base : character;
}

/** @param {string} text In upper case, without accents. */
export function fold(text) {
  if (BARE_LETTERS.test(text)) return text.toUpperCase();
  return [...show(text)].map(foldCharacter).join("");
}

/** @param {string} text */
export function lettersOf(text) {
  return fold(text).replace(/[^A-Z]/g, "");
}

/** @param {string} text What counts when whole words are compared. */
export function comparable(text) {
  return fold(text).replace(/[^\p{L}\p{N}]|[ºª]/gu, "");
}

/** @param {string} text With the letters that no key reaches as keys write them. */
export function spellOut(text) {
  const spelt = tidy(text)
    .normalize("NFD")
    .replace(/[œæøßŒÆØẞ]/g, (letter) => SPELLINGS[letter]);
  return tidy(spelt.replace(/[\u02b9\u02bb\u02bc\u02bd]/g, "’"));
}

/** @param {string} text Its letters and digits, as a plain keyboard would type them. */
export function plain(text) {
  if (BARE_LETTERS.test(text)) return text.toUpperCase();
  return comparable(spellOut(tidy(text).normalize("NFKC")));
}

/**
 * @param {string} one
 * @param {string} other
 */
export function sameWord(one, other) {
  return comparable(one) === comparable(other) || plain(one) === plain(other);
}

/**
 * `text` with a blank for `word`, however it is spelt there.
 * @param {string} word
 * @param {string} text
 */
export function hide(word, text) {
  const plainOrGap = (/** @type {string} */ character) => plain(character) || " ";
  const characters = [...text];
  const pieces = characters.map(plainOrGap);
  const origins = pieces.flatMap((piece, place) => Array(piece.length).fill(place));
  const parts = [...word].map(plainOrGap).join("").trim().split(/ +/);
  const pattern = new RegExp(`(^| )(${parts.join(" *")})(?=(?:E?S)?(?: |$))`, "g");
  // From the end, so that the places of earlier matches stay true.
  for (const found of [...pieces.join("").matchAll(pattern)].reverse()) {
    const [whole, gap] = found;
    const first = origins[found.index + gap.length];
    const last = origins[found.index + whole.length - 1];
    characters.splice(first, last - first + 1, "___");
  }
  return characters.join("");
}
