// A link to a deal of an endless game, with the sender's game as a score to beat.
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { CodeReader } from "../../platform/links/code.js" */
import { isSeed, seedKey } from "../../core/dealing.js";
import { MAX_NAME, tidyName } from "../../core/formats/names.js";
import { Game } from "../../core/game.js";
import { demand } from "../../core/refusal.js";
import { CodeWriter } from "../../platform/links/code.js";
import { t } from "../../platform/text/translate.js";

/** @typedef {{rules: Rules, seed: string, name: string, game: Game | null}} SharedDeal */

/** In pieces. The link is then some 700 characters long, which every chat carries. */
export const LONGEST_SHARED_GAME = 600;
const LONGEST_SEED = 64;
/** A host may edit a ruleset of their own, and the same seed then deals otherwise. */
const FINGERPRINTS = 4096;

/** @param {Rules} rules @param {string} seed @param {boolean} [assisted] */
function dealt(rules, seed, assisted) {
  return new Game(rules, { mode: "free", seed, assisted });
}

/** @param {Rules} rules */
function fingerprintOf({ key }) {
  return seedKey("rules", key) % FINGERPRINTS;
}

/** From one, the first tray that the game's seed does not deal; 0 if it deals them all. @param {Game} game a free one */
export function firstForeignTray({ rules, origin, trays, moves }) {
  const again = dealt(rules, String(origin.seed));
  for (const [number, tray] of trays.entries()) {
    if (String(tray) !== String(again.trays[number])) return number + 1;
    for (const move of moves.slice(3 * number, 3 * number + 3)) again.play(move);
  }
  return 0;
}

/** Whether a link can carry it, and not only its deal. @param {Game} game a free one */
export function fitsInLink(game) {
  return game.moves.length <= LONGEST_SHARED_GAME && !firstForeignTray(game);
}

/** @param {Game} game a free one @param {string} name the sender's */
export function dealAddress(game, name) {
  const [{ rules, assisted }, seed] = [game, String(game.origin.seed)];
  const code = new CodeWriter().choice(fingerprintOf(rules), FINGERPRINTS).text(seed).text(tidyName(name));
  return code
    .choice(assisted)
    .moves(dealt(rules, seed), fitsInLink(game) ? game.moves : [])
    .address(rules.id);
}

/** @param {Rules} rules @param {CodeReader} code @returns {SharedDeal} */
export function dealFromCode(rules, code) {
  demand(code.choice(FINGERPRINTS) === fingerprintOf(rules), "unknown-rules");
  const [seed, name] = [code.text(LONGEST_SEED), tidyName(code.text(MAX_NAME))];
  demand(isSeed(seed));
  const game = code.moves(dealt(rules, seed, Boolean(code.choice())), LONGEST_SHARED_GAME);
  return { rules, seed, name, game: game.moves.length ? game : null };
}

/**
 * Version 1, which anyone can also type. What a chat may have added is left out, unless it is percent-encoded.
 * @param {Rules} rules @param {string} query @returns {SharedDeal}
 */
export function dealFromQuery(rules, query) {
  const written = /(?:^|&)seed=([^&?#]*)/.exec(query)?.[1] ?? "";
  const bare = written.replace(/(?:[^\p{L}\p{N}]|%22|%3E|%E2%80%[9A][\dA-F]|%E3%80%8[12]|%C2%BB)+$/iu, "");
  const seed = new URLSearchParams(`seed=${bare}`).get("seed");
  demand(isSeed(seed), () => t("It does not name a deal."));
  return { rules, seed, name: "", game: null };
}
