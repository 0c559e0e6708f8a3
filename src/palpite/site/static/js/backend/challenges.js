// A challenge with no server: the word travels in the link, after the #, so no host sees it.

import { fromBase64 } from "#web/js/dom.js";
import { scramble } from "./scrambling.js";

const FORMAT = "1";

/** @param {Wanted} wanted */
export function encodeChallenge({ secret, hint, hard, language }) {
  const text = scramble(JSON.stringify([secret, hint, Boolean(hard), language]));
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(text)));
  return `${FORMAT}${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} code
 * @returns {Omit<Wanted, "kind"> | null} Null if it is cut short or is not a challenge.
 */
export function decodeChallenge(code) {
  try {
    if (!code.startsWith(FORMAT)) return null;
    const bytes = fromBase64(code.slice(FORMAT.length).replaceAll("-", "+").replaceAll("_", "/"));
    const [secret, hint, hard, language] = JSON.parse(scramble(new TextDecoder().decode(bytes)));
    return {
      secret: String(secret),
      hint: String(hint ?? ""),
      hard: hard === true,
      language: language === "en" ? "en" : "pt",
    };
  } catch {
    return null;
  }
}
