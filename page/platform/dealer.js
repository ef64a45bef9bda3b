// The generous dealer, which is Python's, compiled. `scripts/wasm/dealer_exports.py` says what the numbers mean.

import { useGenerousDealer } from "../core/modes.js";
import { pieceBits } from "../core/position.js";
import { demand } from "../core/refusal.js";
import { coachFile } from "./engine-worker.js";
import { gameTitle } from "./text/names.js";
import { t } from "./text/translate.js";
import { callCompiled } from "./workers/calling.js";

/** @import { Compiled } from "./workers/calling.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Rules } from "../core/rulesets.js" */
/** @import { Rows } from "../core/board.js" */

/** @type {Compiled | undefined} */
let dealer;
let preparedFor = "";

/** @param {Rules} rules @param {Rows} rows @param {number[]} seed @param {number[]} tray */
function ask({ key, size, box, maxLarge, tries, weights }, rows, seed, tray) {
  const compiled = /** @type {Compiled} */ (dealer);
  if (preparedFor !== key) {
    const pieces = [Object.keys(weights).map(pieceBits), Object.values(weights)];
    callCompiled(compiled, "prepare", [[size, box, maxLarge, tries], ...pieces]);
    preparedFor = key;
  }
  const reply = callCompiled(compiled, "answer", [rows, seed, tray]);
  return Array.from(reply.subarray(3, 3 + reply[2]));
}

/** From then on, games on generous rules get new trays. @param {BufferSource} code */
export async function startDealer(code) {
  const { instance } = await WebAssembly.instantiate(code);
  dealer ??= /** @type {Compiled} */ (instance.exports);
  useGenerousDealer((rules, rows, key, number) => {
    const pieces = Object.keys(rules.weights);
    return ask(rules, rows, [key, number], [0, 0, 0]).map((piece) => pieces[piece]);
  });
}

/** Whatever deals a new tray waits for this first. It throws a refusal that names the cause. @param {Rules} rules */
export async function loadDealer(rules) {
  if (dealer || !rules.generous) return;
  const code = await coachFile("dealer.wasm", "arrayBuffer").catch(() => undefined);
  const game = gameTitle(rules);
  demand(code, () => t("{game} could not be loaded. Check the connection, and try again.", { game }));
  await startDealer(code).catch(() =>
    demand(false, () => t("This browser cannot run the dealer of {game}.", { game })),
  );
}

/** Whether some of the pieces on offer can leave the board empty. The dealer has been loaded. @param {Game} game */
export function canEmpty({ rules, rows, tray }) {
  const pieces = Object.keys(rules.weights);
  const numbers = tray.map((piece) => pieces.indexOf(piece?.text ?? ""));
  return ask(rules, rows, [], numbers)[0] === 1;
}
