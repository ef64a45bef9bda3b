// What a feature declares, and where each part of that goes. `app/features.js` lists them.
/** @import { Game } from "../core/game.js" */
/** @import { LinkReader } from "../platform/links/reading.js" */
/** @import { Visit } from "../platform/router.js" */
/** @import { Filed, Kind } from "../platform/storage/kind.js" */
import { LINK_READERS } from "../platform/links/reading.js";
import { KINDS } from "../platform/storage/kinds.js";
import { gameTitle } from "../platform/text/names.js";

/**
 * @typedef {object} Feature
 * @property {Record<string, (visit: Visit) => unknown>} [routes] its screens, by the first part of their address
 * @property {Record<string, Kind<any>[]>} [history] for a route, the kinds that are loaded from the archive before it is shown
 * @property {Record<string, LinkReader>} [links] by route
 * @property {Kind<any>[]} [kinds] what it stores
 * @property {NamedMode[]} [modes]
 * @property {Summary} [summary]
 */
/**
 * @typedef {object} NamedMode what screens of all games need to know of a mode
 * @property {string} name in records
 * @property {(game: Game, id?: string) => string} title on any day. `id` is where it is saved
 * @property {(game: Game) => string} [day] the one that it is listed under, if not that on which it ended
 * @property {(game: Game, signal: AbortSignal) => HTMLElement} [dealDetail] more to say of its deal
 * @property {(game: Game) => void} [reviewed] the player has seen its whole review
 */
/**
 * @typedef {object} Summary a few facts that help to recognise a person
 * @property {(entries: Filed[]) => (string | false | 0 | undefined)[]} facts
 * @property {Kind<any>[]} [history] the kinds whose archived entries it needs
 */

/** @type {Feature[]} */
export const FEATURES = [];

/** @param {Feature[]} features */
export function installFeatures(features) {
  FEATURES.push(...features);
  for (const { kinds = [], links = {} } of features) {
    KINDS.push(...kinds);
    for (const [route, reader] of Object.entries(links)) LINK_READERS.set(route, reader);
  }
}

/** @param {Game} game @returns {NamedMode} */
export function namedMode({ mode: { name } }) {
  const found = FEATURES.flatMap(({ modes = [] }) => modes).find((mode) => mode.name === name);
  return found ?? { name, title: ({ rules }) => gameTitle(rules) };
}
