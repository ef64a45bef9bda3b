// A link into a group: an invite, or a one-use code for a member's other device. Its secret is its own check value,
// since the server refuses any other, and comes after the `#`, so that no server's log sees it.
import { demand } from "../../../core/refusal.js";
import { cutShort } from "../../../platform/links/code.js";

/** @typedef {{way: "invite" | "code", secret: string}} Entrance */

const SECRET_LENGTH = 32;

/** @param {Entrance} entrance */
export function joinAddress({ way, secret }) {
  return `#/join?${way}=${secret}`;
}

/** @param {URLSearchParams} fields @returns {Entrance} */
export function entranceFromQuery(fields) {
  const way = fields.has("code") ? "code" : "invite";
  const secret = String(/^[\w-]*/.exec((fields.get(way) ?? "").replace(/\s/g, ""))).slice(0, SECRET_LENGTH);
  demand(secret.length === SECRET_LENGTH, cutShort);
  return { way, secret };
}
