import { element } from "./dom.js";

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
