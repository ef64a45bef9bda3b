// Whom this tab is showing. Another tab may show someone else.
import { changeDeviceState, deviceState } from "../../platform/storage/device.js";
import { findPlayer, players } from "./players.js";

/** @type {string | undefined} */
let chosen;

export function currentPlayer() {
  const everyone = players();
  const player = findPlayer(chosen, everyone) ?? findPlayer(deviceState().player, everyone) ?? everyone[0];
  chosen = player.id;
  return player;
}

/** The current player's id, without reading the whole list again. */
export function currentPlayerId() {
  return chosen ?? currentPlayer().id;
}

/** @param {string} id */
export function switchTo(id) {
  if (id !== (deviceState().player ?? players()[0].id)) changeDeviceState({ player: id });
  chosen = id;
}
