// What this device last saw of the copy that a group's server keeps of a member's progress.
import { demand } from "../../../core/refusal.js";
import { Kind } from "../../../platform/storage/kind.js";

/**
 * @typedef {object} Copy
 * @property {Record<string, [tag: string, checksum: number, entries: number]>} parts what the server holds of each
 * @property {string} [archive] the archive's stamp at that time
 */

/** @type {Kind<Copy>} */
export const COPIES = new Kind({
  name: "copy",
  reach: "device",
  check: ({ parts }) => demand(Object.values(parts).every(Array.isArray)),
});
