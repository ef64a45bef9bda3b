// Runs the compiled picture reader. `scripts/wasm/reader_exports.py` is the other side. The reply is null on failure.

/** @typedef {{memory: WebAssembly.Memory, message: () => number, prepare: () => number, answer: () => number}} Reader */
/** @typedef {{code: ArrayBuffer, pixels: Uint8ClampedArray, width: number, height: number, corners: number[]}} Picture */

const REPLY_FLOATS = 256;

/** @param {Picture} picture */
async function read({ code, pixels, width, height, corners }) {
  const reader = /** @type {Reader} */ ((await WebAssembly.instantiate(code)).instance.exports);
  // A view does not survive the memory's growth, so each is made anew.
  const message = () => new Float64Array(reader.memory.buffer, reader.message(), REPLY_FLOATS);
  message().set([width, height]);
  if (reader.prepare()) return null;
  new Uint8Array(reader.memory.buffer).set(pixels, message()[2]);
  message().set([corners.length, ...corners]);
  return reader.answer() ? null : Array.from(message());
}

addEventListener("message", async (event) =>
  postMessage(await read(/** @type {MessageEvent<Picture>} */ (event).data).catch(() => null)),
);
