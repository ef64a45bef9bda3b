// Calls to the server. Addresses are relative, so a sub-path works.
import { Refusal } from "../core/refusal.js";
import { t } from "./text/translate.js";

const PATIENCE_MS = 15_000;
const UNREACHABLE = "unreachable";

/** The server's `detail` is for programs and their authors. Players get these. @param {string} code @param {number} limit */
function refusalWords(code, limit) {
  /** @type {Record<string, string>} */
  const words = {
    [UNREACHABLE]: t("The server cannot be reached just now."),
    "database-down": t("Groups are not available just now. Please try again later."),
    "too-many-requests": t("The server has had too many requests from here. Please wait a while."),
    "too-large": t("That is too large for the server."),
    "not-a-member": t("This device is not signed in to this group."),
    "signed-out": t("This device is not signed in to this group."),
    "no-such-device": t("That device is signed out already."),
    "creator-only": t("Only the group's creator can do that."),
    "no-such-member": t("That person is no longer in the group."),
    "invite-invalid": t("This invite is not valid. It may have been replaced, so ask for a new one."),
    "link-spent": t("This link has been used or has expired. Ask for a new one."),
    "group-full": t("The group is full. Its limit is {limit}.", { limit }),
    "group-closed": t("The group is closed to new members. Its creator can open it again."),
    "no-new-groups": t("Only whoever runs this server can start a group here."),
    "storage-full": t("The server is short of room. Please tell whoever runs it."),
    "name-taken": t(
      "Someone in this group already has that nickname. If that is you, ask the group's creator, or whoever runs this server, for a rejoin link.",
    ),
    "name-too-long": t("That name is too long. The limit is {limit}.", { limit }),
    "name-invalid": t("Please type a name."),
    "still-live": t("Games can be watched once nobody is still playing that day."),
    "no-result": t("There is no game for that day."),
    "not-begun": t("That daily has not begun yet. Check this device's clock."),
    "no-such-part": t("The server has no copy of that progress."),
    "progress-changed": t("Your progress has changed on another device. Please try again."),
    "progress-too-large": t("Your progress is too large for the server to keep a copy."),
    "against-the-rules": t("That is not a legal game."),
  };
  return words[code] ?? t("The server refused that.");
}

export class ApiError extends Refusal {
  /** @param {string} code names the cause @param {number} status 0 if the server was not reached */
  constructor(code, status = 0, limit = 0) {
    super(() => refusalWords(code, limit));
    this.code = code;
    this.status = status;
    /** Whether asking again later would get the same answer. */
    this.isFinal = status >= 400 && status < 500 && code !== "too-many-requests";
  }
}

/** @param {unknown} error */
export function codeOf(error) {
  return error instanceof ApiError ? error.code : null;
}

/**
 * @typedef {object} Options
 * @property {string} [token]
 * @property {unknown} [body]
 * @property {number} [patience] milliseconds after which the call gives up
 */

/** @param {string} method @param {string} path @param {Options} options @returns {Promise<string>} the answer's body */
export async function request(method, path, { token, body, patience = PATIENCE_MS } = {}) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  let refusal = new ApiError(UNREACHABLE);
  try {
    const response = await fetch(`api/${path}`, {
      method,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      signal: waiting.signal,
      // With no referrer at all, some browsers send `Origin: null`, which the server refuses.
      referrerPolicy: "same-origin",
      // So that a result still goes when the page is closing.
      keepalive: path.startsWith("results"),
    });
    if (response.ok) return await response.text();
    const { code, limit } = await response.json();
    if (typeof code === "string") refusal = new ApiError(code, response.status, limit);
  } catch {
    // An answer without our code comes from a proxy, and says nothing about the request.
  } finally {
    clearTimeout(timer);
  }
  throw refusal;
}

/** @param {Parameters<typeof request>} parameters */
export async function call(...parameters) {
  return JSON.parse(await request(...parameters));
}
