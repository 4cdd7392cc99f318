/** Calls to the gateway's JSON routes. */

const TIMEOUT_MS = 15_000;
const PROBE_PAUSE_MS = 2000;

export type Refusal = {
  code: string;
  message?: string;
  details?: Record<string, unknown>;
  status?: number;
};

export class ApiError extends Error {
  readonly code: string;
  readonly details: Record<string, unknown>;
  /** 0 when the server was not reached. */
  readonly status: number;

  constructor({ code, message, details = {}, status = 0 }: Refusal) {
    super(message ?? code);
    this.code = code;
    this.details = details;
    this.status = status;
  }
}

export type CallOptions = {
  /** Sent as JSON, with POST unless `method` says otherwise. */
  body?: unknown;
  method?: "PUT" | "DELETE";
  token?: string;
  headers?: Record<string, string>;
  timeoutMs?: number;
};

/** Calls a path below /api/v1. Rejects with an ApiError, which is "offline" if nothing answered. */
export async function api<Answer>(path: string, options: CallOptions = {}): Promise<Answer> {
  const { body, method, token, headers, timeoutMs = TIMEOUT_MS } = options;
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
      body: JSON.stringify(body),
      signal: patience.signal,
    });
    if (response.ok) return await (response.status === 204 ? null : response.json());
    const refusal = await response.json().catch(() => ({}));
    throw new ApiError({ code: "unexpected", ...refusal, status: response.status });
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError({ code: "offline" });
  } finally {
    clearTimeout(timer);
  }
}

/** A proxy answers 502 or 503 for a gateway that is away. */
export async function isServerUp(signal?: AbortSignal) {
  const answer = await fetch("/healthz", { cache: "no-store", signal }).catch(() => null);
  return answer !== null && answer.status < 500;
}

export function pause(ms: number) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** It pauses first, so that a caller who fails again cannot spin. */
export async function untilServerIsUp() {
  do await pause(PROBE_PAUSE_MS);
  while (!(await isServerUp()));
}

/** `crypto.randomUUID` is missing on plain HTTP, but this source is not. */
export function randomHex(bytes: number) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
