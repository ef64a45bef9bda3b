// A worker that runs the engine, and the files that it needs.
import { Refusal } from "../core/refusal.js";
import { SITE } from "./site.js";
import { t } from "./text/translate.js";

/** @typedef {{key: string, ruleset: number[][], questions: number[][][]}} Work */
/** @typedef {{id: number, reply?: number[], failure?: string}} Report */

/** @type {Map<string, Promise<any>>} */
const files = new Map();
/** The browser may have cached the wrong answer for these. @type {Set<string>} */
const failed = new Set();

/** @param {string} failure */
function refusalFor(failure) {
  /** @type {Record<string, string>} */
  const words = {
    unsupported: t("This browser cannot run the coach."),
    unloaded: t("The coach could not be loaded. Check the connection, and try again."),
    memory: t("The coach ran out of memory."),
  };
  return new Refusal(() => words[failure] ?? t("The coach could not work that out."));
}

/** Fetched once; after a failure, the next call tries again. @param {string} name @param {"json" | "arrayBuffer"} form */
export function coachFile(name, form) {
  const file =
    files.get(name) ??
    fetch(`${SITE.assets}coach/${name}`, { cache: failed.has(name) ? "reload" : "default" })
      // A host or a hotel's network may answer with a page of its own.
      .then((response) =>
        response.ok && !response.headers.get("content-type")?.includes("html") ? response[form]() : Promise.reject(),
      )
      .catch(() => {
        failed.add(name);
        files.delete(name);
        throw refusalFor("unloaded");
      });
  files.set(name, file);
  return file;
}

export class EngineWorker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, (report: Report) => void>} */
  #waiting = new Map();
  #asked = 0;
  #module;

  /** @param {string} module the file of the code that it runs */
  constructor(module = "engine.wasm") {
    this.#module = module;
  }

  /** Stops at once, which also frees its memory. It starts again when it is next asked. */
  stop(failure = "stopped") {
    this.#worker?.terminate();
    this.#worker = null;
    for (const [id, hear] of this.#waiting) hear({ id, failure });
  }

  #start() {
    const worker = new Worker(`${SITE.assets}coach/worker.js`);
    worker.onmessage = ({ data }) => this.#waiting.get(data.id)?.(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop("unloaded");
    };
    return worker;
  }

  /**
   * @param {Work} work @param {AbortSignal} signal @param {(share: number) => void} [progress]
   * @returns {Promise<number[][]>} a reply for each question
   */
  async ask(work, signal, progress) {
    if (typeof Worker === "undefined" || typeof WebAssembly === "undefined") throw refusalFor("unsupported");
    const code = await coachFile(this.#module, "arrayBuffer");
    if (signal.aborted) throw refusalFor("stopped");
    const id = ++this.#asked;
    const isNew = !this.#worker;
    this.#worker ??= this.#start();
    this.#worker.postMessage({ id, code: isNew ? code : null, ...work });
    /** @type {number[][]} */
    const replies = [];
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ reply, failure }) => {
        if (reply) replies.push(reply);
        progress?.(replies.length / work.questions.length);
        if (!failure && replies.length < work.questions.length) return;
        this.#waiting.delete(id);
        if (failure) reject(refusalFor(failure));
        else resolve(replies);
      });
    });
  }
}
