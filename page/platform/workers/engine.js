// Runs the compiled engine off the page's thread. `src/blockfit/engine/messages.py` says what the numbers mean.

import { callCompiled } from "./calling.js";

/** @import { Compiled } from "./calling.js" */
/** @typedef {{id: number, code: ArrayBuffer, key: string, ruleset: number[][], questions: number[][][]}} Work */

/** @type {Promise<Compiled> | undefined} */
let starting;
let preparedFor = "";

/** @param {Work} work */
async function carryOut({ id, code, key, ruleset, questions }) {
  try {
    starting ??= WebAssembly.instantiate(code).then(
      ({ instance }) => /** @type {Compiled} */ (instance.exports),
      () => Promise.reject(new Error("unsupported")),
    );
    const engine = await starting;
    if (preparedFor !== key) {
      preparedFor = "";
      callCompiled(engine, "prepare", ruleset);
      preparedFor = key;
    }
    for (const question of questions) {
      const reply = callCompiled(engine, "answer", question);
      postMessage({ id, reply: Array.from(reply.subarray(0, 3 + reply[2])), bytes: engine.memory.buffer.byteLength });
    }
  } catch (error) {
    postMessage({
      id,
      failure: typeof WebAssembly === "undefined" ? "unsupported" : /** @type {Error} */ (error).message,
    });
  }
}

addEventListener("message", (event) => carryOut(/** @type {MessageEvent<Work>} */ (event).data));
