// The code that carries a finished attempt to the teacher. homework/codes.py reads it.

import { adler32, checksumOfWords } from "./checksum.js";
import { outcomesOf } from "./progress.js";

const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"; // No chat takes any of these for markup.

/**
 * @param {Pick<Activity, "entries" | "maxGrade">} activity
 * @param {Progress} progress
 */
export function resultCode({ entries, maxGrade }, progress) {
  const { attempt = 1, othersBefore = 0, movedAt = 0, spent = 0, name } = progress;
  const halves = outcomesOf(progress).map(
    ({ won, asked, recalled }) => Number(won) + 2 * Number(asked) + 4 * Number(recalled),
  );
  const body = [
    ...bytesOf(checksumOfWords(entries), 4),
    ...bytesOf(attempt, 1),
    ...bytesOf(othersBefore, 1),
    ...bytesOf(movedAt, 4),
    ...bytesOf(spent, 2),
    ...bytesOf(maxGrade, 1),
    ...bytesOf(halves.length, 2),
    ...halves.flatMap((half, word) => (word % 2 === 0 ? 16 * half + (halves[word + 1] ?? 0) : [])),
    ...new TextEncoder().encode(name),
  ];
  return `PALPITE1-${base32([...body, ...bytesOf(adler32(body), 4)])}-X`;
}

/**
 * @param {number} number One that is too large becomes the largest that fits.
 * @param {number} count
 */
function bytesOf(number, count) {
  const fitted = Math.max(0, Math.min(number, 256 ** count - 1));
  const place = (/** @type {number} */ index) => 256 ** (count - 1 - index);
  return Array.from({ length: count }, (_, index) => Math.floor(fitted / place(index)) % 256);
}

/** @param {number[]} bytes As in RFC 4648, with no padding. */
function base32(bytes) {
  const bits = bytes.map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (five) => BASE_32[Number.parseInt(five.padEnd(5, "0"), 2)]);
}
