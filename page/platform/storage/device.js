// The little that belongs to the device and to none of its players.
import { newSeed } from "../../core/dealing.js";
import { demand, isCount } from "../../core/refusal.js";
import { DEVICE, Kind } from "./kind.js";

/**
 * @typedef {object} DeviceState
 * @property {string} [id]
 * @property {string} [player] who played last
 * @property {[request: string, secret: string]} [attempt] a request to join that has had no answer
 * @property {number} [backedUp] when a backup was last handed over, or declined
 * @property {string} [askedToPersist] the date on which the browser was last asked to keep the game's storage
 * @property {string} [reminded] the date on which Home last brought up a backup
 * @property {string} [archive] changes whenever the archive does, and is absent while there is none
 * @property {string} [archivedBefore] the archive has no entry of this month or a later one that is not also here
 * @property {string[]} [featsRead] the players whose stored games have been read for trophies
 * @property {boolean} [importing] an import has begun to write, and has not ended
 */

/** @type {Kind<DeviceState>} */
export const DEVICE_STATE = new Kind({
  name: "device",
  reach: "device",
  check: ({ id = "", player = "", backedUp = 0 }) =>
    demand(typeof id === "string" && typeof player === "string" && isCount(backedUp)),
});

export function deviceState() {
  return DEVICE_STATE.read(DEVICE) ?? {};
}

/** @param {DeviceState} changes */
export function changeDeviceState(changes) {
  DEVICE_STATE.write(DEVICE, "", { ...deviceState(), ...changes });
}

export function deviceId() {
  if (!deviceState().id) changeDeviceState({ id: newSeed() });
  return String(deviceState().id);
}
