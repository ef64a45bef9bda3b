// Calls a module that `scripts/wasm` made. A message holds lists of numbers, each led by its length.

/** @typedef {{memory: WebAssembly.Memory, message: () => number, prepare: () => number, answer: () => number}} Compiled */

const MESSAGE_FLOATS = 1 << 15;
const OUT_OF_MEMORY = 2;

/** @param {Compiled} compiled @param {"prepare" | "answer"} name @param {number[][]} lists @returns the message, as it was left */
export function callCompiled(compiled, name, lists) {
  // A view does not survive the memory's growth, so each is made anew.
  const message = () => new Float64Array(compiled.memory.buffer, compiled.message(), MESSAGE_FLOATS);
  const floats = message();
  let end = 0;
  for (const list of lists) {
    floats[end] = list.length;
    floats.set(list, end + 1);
    end += list.length + 1;
  }
  const status = compiled[name]();
  if (status) throw new Error(status === OUT_OF_MEMORY ? "memory" : "engine");
  return message();
}
