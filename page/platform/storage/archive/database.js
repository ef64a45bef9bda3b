// The IndexedDB database that holds the archive. Each site has its own.
/** @import { IDBPDatabase, IDBPTransaction } from "idb" */
import { openDB } from "idb";
import { Refusal } from "../../../core/refusal.js";
import { t } from "../../text/translate.js";
import { hasUnsaved, KEY_PREFIX } from "../store.js";

/**
 * `shelves` holds each shelf's text, `scores` its ranked scores under the same key, and `pending` a merge under way
 * and the players' names.
 * @typedef {IDBPTransaction<unknown, string[], "readwrite">} Transaction
 */

const STORES = ["shelves", "scores", "pending"];
const DATABASE_VERSION = 1;
// Safari has been known never to answer, and so does any browser while another tab holds the database up.
const PATIENCE_TICKS = 4;
// The wait is counted in ticks, so that a device which sleeps meanwhile has not used it up.
const TICK_MS = 500;

export class ArchiveClosed extends Refusal {
  constructor() {
    super(() => t("This browser does not let the game reach its older results just now. Nothing has been deleted."));
  }
}

/** @type {Promise<IDBPDatabase> | null} */
let opening = null;
let hasWorked = false;

/** The next call opens it afresh. */
export function closeArchive() {
  opening?.then(
    (database) => database.close(),
    () => {},
  );
  opening = null;
}

/** @returns {Promise<IDBPDatabase>} */
function opened() {
  opening ??= new Promise((resolve, reject) => {
    let ticks = 0;
    const timer = setInterval(() => {
      if (++ticks < PATIENCE_TICKS) return;
      clearInterval(timer);
      reject();
    }, TICK_MS);
    openDB(KEY_PREFIX, DATABASE_VERSION, {
      upgrade(database) {
        for (const name of STORES) database.createObjectStore(name);
      },
      blocking: closeArchive,
      terminated: closeArchive,
    })
      .then(resolve, reject)
      .finally(() => clearInterval(timer));
  });
  return opening;
}

/**
 * Runs `work` in one transaction, which changes all or nothing. Throws `ArchiveClosed` if it cannot begin.
 * @template T @param {"readonly" | "readwrite"} access @param {(transaction: Transaction) => Promise<T>} work
 * @returns {Promise<T>} once it is on the disk
 */
export async function inArchive(access, work) {
  const result = await transact(access, work).catch((error) => {
    if (!isLost(error)) throw error;
    closeArchive();
    return transact(access, work).catch(giveUp);
  });
  hasWorked = true;
  return result;
}

/** @param {any} error */
function isLost(error) {
  return error instanceof ArchiveClosed || ["UnknownError", "InvalidStateError"].includes(error?.name);
}

/** Safari can lose its connection until the page is loaded again. Games are saved, so that loses nothing. @param {unknown} error @returns {never} */
function giveUp(error) {
  if (!isLost(error)) throw error;
  if (hasWorked && !hasUnsaved()) location.reload();
  throw new ArchiveClosed();
}

/** @template T @param {"readonly" | "readwrite"} access @param {(transaction: Transaction) => Promise<T>} work */
async function transact(access, work) {
  const transaction = await opened()
    // Strict, because what is written here is then deleted from localStorage.
    .then((database) => /** @type {Transaction} */ (database.transaction(STORES, access, { durability: "strict" })))
    .catch(() => {
      closeArchive();
      throw new ArchiveClosed();
    });
  const working = work(transaction).catch((error) => {
    // One that has failed by itself has ended already.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [outcome, ending] = await Promise.allSettled([working, transaction.done]);
  if (outcome.status === "rejected") throw outcome.reason;
  if (ending.status === "rejected") throw ending.reason;
  return outcome.value;
}

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/** One change of the archive at a time: among all tabs, where the browser can see to that. @template T @param {() => Promise<T>} task @returns {Promise<T>} */
export function inTurn(task) {
  const done = turn.then(async () => {
    // Locks are refused wherever storage is, and absent on plain HTTP.
    const canLock = await navigator.locks?.query().catch(() => null);
    return canLock ? navigator.locks.request(KEY_PREFIX, task) : task();
  });
  turn = done.catch(() => {});
  return done;
}
