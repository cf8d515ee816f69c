const PATIENCE_MS = { GET: 10_000, POST: 45_000, DELETE: 45_000 };
const CLIP_PATIENCE_MS = 180_000; // it is uploaded and transcribed first
const PASSING = [0, 408, 429, 502, 503, 504];

/** `status` is 0 if no answer came. */
export class Failure extends Error {
  constructor(message, status = 0, retryAfter = 0) {
    super(message);
    Object.assign(this, { status, retryAfter });
  }

  get mayPass() {
    return PASSING.includes(this.status);
  }
}

/**
 * The answer's JSON, or its text if `asText`. `path` is relative, for the sake of proxies.
 * A `clip` is sent as it is, in place of a `body`.
 */
export async function request(method, path, { token, body, clip, asText } = {}) {
  const headers = {
    ...(token && { Authorization: `Bearer ${asBytes(token)}` }),
    ...(body && { "Content-Type": "application/json" }),
  };
  const signal = AbortSignal.timeout(clip ? CLIP_PATIENCE_MS : PATIENCE_MS[method]);
  let response;
  try {
    const sent = clip ?? JSON.stringify(body);
    response = await fetch(path, { method, headers, signal, body: sent, cache: "no-store" });
    if (response.ok) return await (asText ? response.text() : response.json());
  } catch {
    throw new Failure("There is no connection.");
  }
  const { status } = response;
  const reason = (await response.json().catch(() => null))?.error;
  const retryAfter = Number(response.headers.get("Retry-After")) || 0;
  throw new Failure(reason ?? `The server answered ${status}.`, status, retryAfter);
}

/** Not `crypto.randomUUID`, which plain HTTP lacks. */
export function newId(bytes = 12) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));

const asBytes = (text) => String.fromCharCode(...new TextEncoder().encode(text));
