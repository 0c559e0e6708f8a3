// The checksum that ends zlib's data. What browsers keep of an activity is stored under it.

/** @param {Iterable<number>} bytes */
export function adler32(bytes) {
  let [sum, sumOfSums] = [1, 0];
  for (const byte of bytes) {
    sum = (sum + byte) % 65521;
    sumOfSums = (sumOfSums + sum) % 65521;
  }
  return sumOfSums * 65536 + sum;
}

/** @param {string} text */
export function checksumOf(text) {
  return adler32(new TextEncoder().encode(text));
}

/** @param {{word: string}[]} entries By their words alone, so that it outlives a corrected hint. */
export function checksumOfWords(entries) {
  return checksumOf(entries.map(({ word }) => word).join("\n"));
}
