// Requests to the server, retried until the network is back.

import { find, showOffline, text } from "./dom.js";
import { Refusal } from "./refusal.js";

const TIMEOUT_MS = 8000;
const SLOWEST_BYTES_PER_MS = 10;
const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 3000;
const RETRY_STATUSES = [502, 503, 504];

/**
 * Send a request until the server answers. So it must be one that can be repeated: a read, a move
 * that names its turn, or a change that names the state wanted. Anything else goes through `make`.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, headers = {}) {
  /** @type {RequestInit} */
  const options = { method, headers };
  if (body instanceof Blob) {
    options.body = body;
  } else if (body) {
    options.body = JSON.stringify(body);
    options.headers = { ...headers, "content-type": "application/json" };
  }
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const reply = await fetchOnce(`/api/v1${path}`, options);
    showOffline(reply === null);
    if (reply) return read(reply, pause > FIRST_PAUSE_MS);
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

/**
 * POST something that the server must make only once, however often it has to be sent.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [key] One that the user's input gives outlives a reload.
 */
export function make(path, body, key = crypto.getRandomValues(new Uint32Array(4)).join("-")) {
  return request("POST", path, body, { "idempotency-key": key });
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<{response: Response, body: string} | null>} Null if it is worth trying again.
 */
export async function fetchOnce(url, options = {}) {
  const timeout = new AbortController();
  let timer = 0;

  /** @param {number} bytes A long list needs more time, or no try would ever get it through. */
  function waitFor(bytes) {
    clearTimeout(timer);
    timer = setTimeout(() => timeout.abort(), TIMEOUT_MS + bytes / SLOWEST_BYTES_PER_MS);
  }

  // An upload takes as long as it takes to read.
  if (!(options.body instanceof Blob)) waitFor(String(options.body ?? "").length);
  // Built outside the `try`, so that a mistake of ours is not taken for a lost connection.
  const outgoing = new Request(url, { ...options, signal: timeout.signal });
  try {
    const response = await fetch(outgoing);
    waitFor(Number(response.headers.get("content-length")));
    const reply = { response, body: await response.text() };
    if (!RETRY_STATUSES.includes(response.status)) return reply;
    explainOutage(answerIn(reply)?.error?.message);
  } catch {
    explainOutage();
  }
  return null;
}

/** @param {string} [cause] Such as a full disk, if the server could say. */
function explainOutage(cause) {
  const notice = find("#offline");
  notice.dataset.usual ??= notice.textContent;
  notice.textContent = cause ?? notice.dataset.usual;
}

/** @param {{response: Response, body: string}} reply */
function answerIn({ response, body }) {
  const isJson = body && response.headers.get("content-type") === "application/json";
  return isJson ? JSON.parse(body) : null;
}

/**
 * @param {{response: Response, body: string}} reply
 * @param {boolean} afterRetry
 */
function read(reply, afterRetry) {
  const answer = answerIn(reply);
  if (reply.response.ok) return answer;
  if (!answer?.error) throw new Refusal(text("serverError"));
  const refusal = new Refusal(answer.error.message, answer.error.code, answer.view);
  refusal.afterRetry = afterRetry;
  throw refusal;
}
