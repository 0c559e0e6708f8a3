// Requests to the server, which outlast a dropped network.

import { find, text } from "./dom.js";

const PATIENCE_MS = 8000;
const LONGEST_PAUSE_MS = 3000;
const PASSING_FAULTS = [502, 503, 504];

const offlineNotice = find("#offline");

/** The server said no. After a move on a wrong turn, `view` is the game as it stands. */
export class Refusal extends Error {
  /** @param {{error: {code: string, message: string}, view?: View}} body */
  constructor({ error, view }) {
    super(error.message);
    this.code = error.code;
    this.view = view;
  }
}

export function isOffline() {
  return !offlineNotice.hidden;
}

/**
 * GET `path`, or POST `body` to it. The same request is sent until the server answers, which is
 * safe because a move names its turn.
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @returns {Promise<any>}
 */
export async function request(path, body, method = "POST") {
  const post =
    body instanceof Blob
      ? { method, body }
      : body && {
          method,
          headers: { "content-type": "application/json" },
          body: JSON.stringify(body),
        };
  for (let pause = 300; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const answer = await attempt(`/api/v1${path}`, post);
    offlineNotice.hidden = answer !== null;
    (document.querySelector("dialog[open]") ?? document.body).append(offlineNotice); // On top.
    if (answer?.ok) return answer.json;
    if (answer)
      throw answer.json?.error ? new Refusal(answer.json) : new Error(text("serverError"));
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<{ok: boolean, json: any} | null>} Null if it is worth trying again.
 */
async function attempt(url, options) {
  try {
    const signal = options?.body instanceof Blob ? null : AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { ...options, signal });
    if (PASSING_FAULTS.includes(response.status)) return null;
    const isJson =
      response.status !== 204 && response.headers.get("content-type") === "application/json";
    return { ok: response.ok, json: isJson ? await response.json() : null };
  } catch {
    return null;
  }
}
