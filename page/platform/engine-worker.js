// A worker that runs the engine, and the files that it needs.
import { Refusal } from "../core/refusal.js";
import { SITE } from "./site.js";
import { t } from "./text/translate.js";

/** @typedef {{key: string, ruleset: number[][], questions: number[][][]}} Work */
/** @typedef {{id: number, reply?: number[], failure?: string}} Report */

const PATIENCE_MS = 20_000;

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

/**
 * Fetched once. It fails if the file is slow to come, or is some other page, and then the next call tries again.
 * @param {string} path among the release's files @param {"json" | "arrayBuffer"} form
 */
export function releaseFile(path, form) {
  if (files.has(path)) return /** @type {Promise<any>} */ (files.get(path));
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
  const file = fetch(SITE.assets + path, { cache: failed.has(path) ? "reload" : "default", signal: waiting.signal })
    // A host or a hotel's network may answer with a page of its own.
    .then((response) =>
      response.ok && !response.headers.get("content-type")?.includes("html") ? response[form]() : Promise.reject(),
    )
    .finally(() => clearTimeout(timer));
  files.set(path, file);
  file.catch(() => {
    failed.add(path);
    files.delete(path);
  });
  return file;
}

/** @param {string} name @param {"json" | "arrayBuffer"} form */
export function coachFile(name, form) {
  return releaseFile(`coach/${name}`, form).catch(() => Promise.reject(refusalFor("unloaded")));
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
    // The worker's script too, since a worker that never loads says nothing.
    const [code] = await Promise.all([this.#module, "worker.js"].map((name) => coachFile(name, "arrayBuffer")));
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
