// Rules and questions as the lists of numbers that the engine takes. `src/blockfit/engine/messages.py` names them.
/** @import { Move } from "../../core/board.js" */
/** @import { Position } from "../../core/position.js" */
/** @import { Rules } from "../../core/rulesets.js" */
/** @import { Work } from "../../platform/engine-worker.js" */
import { pointsFor, rowsFromText } from "../../core/board.js";
import { pieceBits } from "../../core/position.js";
import { demand } from "../../core/refusal.js";
import { RULESETS } from "../../core/rulesets.js";
import { coachFile } from "../../platform/engine-worker.js";
import { t } from "../../platform/text/translate.js";

const JOBS = /** @type {const} */ ([
  "safest",
  "scorer",
  "most",
  "safety",
  "line-to-survive",
  "line-for-points",
  "lesson-in-room",
  "lesson-in-points",
  "learnt",
  "reason",
]);

/**
 * @typedef {object} Question
 * @property {(typeof JOBS)[number]} job
 * @property {Omit<Position, "tray"> & {tray: (string | null)[]}} position a placed piece is null
 * @property {Move[]} [moves] those that are to be judged
 * @property {number} [traysToCome] for the `scorer`; absent in a game with no end
 * @property {number} [effort]
 * @property {number} [kind] of the lesson that is to be `learnt`
 */
/** @typedef {{moves: Move[], figures: number[], label: number}} Answer what a job does not give is -1 */

/** @param {Rules} rules */
export function isKnownToCoach({ size, box }) {
  return size >= 7 && size <= 10 && (!box || (box === 3 && size === 9));
}

/** Rulesets that are alike in these share the engine's weights. @param {Rules} rules */
function survivalOf({ size, box, maxLarge, weights }) {
  return JSON.stringify([size, box, maxLarge, weights]);
}

/** @param {Rules} rules @param {string[]} pieces the ruleset's own, and then any drawn ones */
async function rulesetNumbers(rules, pieces) {
  const { size, box, maxLarge, tries, comboGrace, emptyBoard, weights } = rules;
  demand(isKnownToCoach(rules), () => t("The coach knows only boards from 7×7 to 10×10."));
  const alike = [rules, ...Object.values(RULESETS)].find(
    (each) => RULESETS[each.id] === each && survivalOf(each) === survivalOf(rules),
  );
  const [common, tuned] = await Promise.all([
    coachFile("common.json", "json"),
    alike && coachFile(`rules/${alike.id}.json`, "json"),
  ]);
  const shapes = Object.keys(weights).map((text) => common.shapes[text] ?? text);
  const shapeOrder = [...new Set(shapes)];
  return [
    [size, box, maxLarge, tries, comboGrace, emptyBoard],
    Array.from({ length: 3 * size + 1 }, (_, lines) => pointsFor(rules, lines)),
    pieces.map(pieceBits),
    Object.values(weights),
    shapes.map((shape) => shapeOrder.indexOf(shape)),
    common.promise,
    common.outlook,
    ...(tuned?.network ?? [[], [], [], []]),
    ...((alike === rules && tuned.scorer) || [[], [], [], []]),
  ];
}

/** @param {Question[]} questions at least one, all on the same rules @returns {Promise<Work>} */
export async function workFor(questions) {
  const { rules } = questions[0].position;
  const traysOf = (/** @type {Question} */ { position }) => [position.tray, ...(position.upcoming ?? [])];
  const given = questions.flatMap(traysOf).flatMap((tray) => tray.flatMap((text) => text ?? []));
  const pieces = [...new Set([...Object.keys(rules.weights), ...given])];
  return {
    key: `${rules.key} ${pieces}`,
    ruleset: await rulesetNumbers(rules, pieces),
    questions: questions.map((question) => [
      [JOBS.indexOf(question.job), question.effort ?? 0, question.traysToCome ?? -1, question.kind ?? 0],
      rowsFromText(question.position.board),
      question.position.combo ?? [0, 0],
      traysOf(question).flatMap((tray) => [0, 1, 2].map((slot) => pieces.indexOf(tray[slot] ?? ""))),
      question.moves?.flat() ?? [],
    ]),
  };
}

/** @param {number[]} reply @returns {Answer} */
export function answerFrom([first, second, , label, ...numbers]) {
  const moves = Array.from(
    { length: numbers.length / 3 },
    (_, index) => /** @type {Move} */ (numbers.slice(3 * index, 3 * index + 3)),
  );
  return { moves, figures: [first, second], label };
}
