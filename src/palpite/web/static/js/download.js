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

/** @param {{name: string, base64: string}} file As JSON carries one. */
export function downloadBase64({ name, base64 }) {
  download(name, [Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
}
