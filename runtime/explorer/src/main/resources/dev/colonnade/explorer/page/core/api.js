import { route } from "./route.js";

export class ApiError extends Error {
  /**
   * @param {number} status the HTTP status, or 0 if no answer came
   * @param {Api.Fault} fault
   */
  constructor(status, fault) {
    super(fault.error ?? (status ? `The server answered with status ${status}.` : "The game cannot be reached."));
    this.status = status;
    this.fault = fault;
  }

  /** Whether the connection is at fault, and not this request. */
  get offline() {
    return [0, 401, 403, 503].includes(this.status);
  }
}

/**
 * Narrows what a `catch` got. Anything else is a bug in the page, and is thrown on.
 * @param {unknown} error
 */
export function apiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}

/**
 * @template {keyof Api.Answers} Path
 * @param {Path} path
 * @param {Record<string, string | number>} [params] an empty one is left out
 * @param {AbortSignal} [signal]
 */
export async function get(path, params = {}, signal) {
  const given = Object.entries(params).filter(([, value]) => value !== "");
  const search = given.map(([name, value]) => [name, String(value)]);
  const url = given.length ? `${path}?${new URLSearchParams(search).toString()}` : path;
  return /** @type {Api.Answers[Path]} */ (await request(url, { signal }));
}

/**
 * @param {string} path
 * @param {object} [body]
 */
export async function post(path, body = {}) {
  const init = { method: "POST", body: JSON.stringify(body) };
  return /** @type {Api.Status} */ (await request(path, init, { "Content-Type": "application/json" }));
}

/**
 * @param {string} url
 * @param {RequestInit} init
 * @param {Record<string, string>} [headers]
 */
async function request(url, init, headers) {
  const authorization = `Bearer ${encodeURIComponent(route.token)}`;
  const response = await fetch(`/api/${url}`, {
    ...init,
    cache: "no-store",
    headers: { ...headers, authorization },
  }).catch(() => {
    throw new ApiError(init.signal?.aborted ? 503 : 0, {});
  });
  /** @type {unknown} */
  const body = await response.json().catch(() => null);
  if (!response.ok) throw new ApiError(response.status, body ?? {});
  if (body === null) throw new ApiError(0, {});
  return body;
}
