// A group's last answers about its table, filed as `MEMBER/PATH`, to show while its server is out of reach.
import { demand, isCount } from "../../../core/refusal.js";
import { Kind } from "../../../platform/storage/kind.js";

/** @type {Kind<{at: number, answer: any}>} */
export const GROUP_ANSWERS = new Kind({
  name: "answer",
  spare: true,
  reach: "device",
  check: ({ at, answer }, id) => demand(isCount(at) && Array.isArray(id.endsWith("/me") ? answer.members : answer)),
});
