/** Calls to the gateway's JSON routes. */

const TIMEOUT_MS = 15_000;
const PROBE_PAUSE_MS = 2000;

export class ApiError extends Error {
  /** @param {{ code: string, message?: string, details?: Record<string, any>, status?: number }} body */
  constructor({ code, message, details, status }) {
    super(message ?? code);
    this.code = code;
    this.details = details ?? {};
    /** 0 when the server was not reached. */
    this.status = status ?? 0;
  }
}

/**
 * @typedef {object} CallOptions
 * @property {unknown} [body] sent as JSON, with POST unless `method` says otherwise
 * @property {string} [method]
 * @property {string} [token]
 * @property {Record<string, string>} [headers]
 * @property {number} [timeoutMs]
 */

/**
 * @param {string} path below /api/v1, such as "/rules"
 * @param {CallOptions} [options]
 * @returns {Promise<any>} rejects with an ApiError, whose code is "offline" if nothing answered
 */
export async function api(path, { body, method, token, headers, timeoutMs = TIMEOUT_MS } = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeoutMs);
  try {
    const response = await fetch(`/api/v1${path}`, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: {
        ...(body !== undefined && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: body === undefined ? null : JSON.stringify(body),
      signal: patience.signal,
    });
    if (response.ok) return await response.json();
    const refusal = await response.json().catch(() => ({}));
    throw new ApiError({ code: "unexpected", ...refusal, status: response.status });
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError({ code: "offline" });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A proxy answers 502 or 503 for a gateway that is away.
 * @param {AbortSignal} [signal]
 */
export async function isServerUp(signal) {
  const answer = await fetch("/healthz", { cache: "no-store", signal }).catch(() => null);
  return answer !== null && answer.status < 500;
}

/** It pauses first, so that a caller who fails again cannot spin. */
export async function untilServerIsUp() {
  do await new Promise((resolve) => setTimeout(resolve, PROBE_PAUSE_MS));
  while (!(await isServerUp()));
}

/**
 * Random hex. `crypto.randomUUID` is missing on plain HTTP, but this source is not.
 * @param {number} bytes
 */
export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
