// Runs the compiled engine off the page's thread. `src/blockfit/engine/messages.py` says what the numbers mean.

/** @typedef {{memory: WebAssembly.Memory, message: () => number, prepare: () => number, answer: () => number}} Engine */
/** @typedef {{id: number, code: ArrayBuffer, key: string, ruleset: number[][], questions: number[][][]}} Work */

const MESSAGE_FLOATS = 1 << 15;
const OUT_OF_MEMORY = 2;

/** @type {Promise<Engine> | undefined} */
let starting;
let preparedFor = "";

/** @param {Engine} engine @param {"prepare" | "answer"} name @param {number[][]} lists */
function call(engine, name, lists) {
  // A view does not survive the memory's growth, so each is made anew.
  const message = () => new Float64Array(engine.memory.buffer, engine.message(), MESSAGE_FLOATS);
  const floats = message();
  let end = 0;
  for (const list of lists) {
    floats[end] = list.length;
    floats.set(list, end + 1);
    end += list.length + 1;
  }
  const status = engine[name]();
  if (status) throw new Error(status === OUT_OF_MEMORY ? "memory" : "engine");
  return message();
}

/** @param {Work} work */
async function carryOut({ id, code, key, ruleset, questions }) {
  try {
    starting ??= WebAssembly.instantiate(code).then(
      ({ instance }) => /** @type {Engine} */ (instance.exports),
      () => Promise.reject(new Error("unsupported")),
    );
    const engine = await starting;
    if (preparedFor !== key) {
      preparedFor = "";
      call(engine, "prepare", ruleset);
      preparedFor = key;
    }
    for (const question of questions) {
      const reply = call(engine, "answer", question);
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
