// Calls to the server, for groups and the coach. Addresses are relative, so a sub-path works.

export class ApiError extends Error {
  /** @param {number} status 0 if the server was not reached @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

const PATIENCE_MS = 15_000;
export const UNREACHABLE = "the server cannot be reached just now";

/**
 * @param {string} method @param {string} path
 * @param {{token?: string, body?: unknown, signal?: AbortSignal}} options a Blob is sent as it is
 */
export async function request(method, path, { token, body, signal } = {}) {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
    // So that a result still goes when the page is closing.
    keepalive: path === "results",
  }).catch(() => null);
  if (response?.ok) return response;
  // An error without our wording comes from a proxy, and says nothing about the request.
  const detail = (await response?.json().catch(() => null))?.detail;
  throw response && typeof detail === "string" ? new ApiError(response.status, detail) : new ApiError(0, UNREACHABLE);
}

/** @param {Parameters<typeof request>} parameters */
export async function call(...parameters) {
  return (await request(...parameters)).json();
}

/** @param {unknown} error */
export function statusOf(error) {
  return error instanceof ApiError ? error.status : 0;
}
