// Stands in for the little of a browser that the page's storage needs, so that it can be tested in Node.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";

export const request = JSON.parse(readFileSync(process.argv[2] ?? 0, "utf8"));

/** Like `localStorage`. After `writesLeft` changes it ignores every further one, as if the page had been closed. */
export class FakeStorage {
  static writesLeft = Number.POSITIVE_INFINITY;
  static room = Number.POSITIVE_INFINITY;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    const used = Object.entries({ ...this, [key]: text })
      .flat()
      .join("").length;
    if (used > FakeStorage.room) throw new Error("full");
    if (FakeStorage.writesLeft-- > 0) this[key] = text;
  }

  removeItem(key) {
    if (FakeStorage.writesLeft-- > 0) delete this[key];
  }
}

export const PREFIX = "blockfit:/:";

export function storageWith(texts = {}) {
  return Object.assign(
    new FakeStorage(),
    Object.fromEntries(Object.entries(texts).map(([key, text]) => [PREFIX + key, text])),
  );
}

/** A generator of numbers below a bound, the same for the same seed. */
export function seeded(seed) {
  let state = seed * 2654435761;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function pageModule(path) {
  return import(`../../page/${path}`);
}

export function newDevice(texts) {
  return { storage: storageWith(texts), database: new IDBFactory() };
}

/** From now on the page's modules see this device's storage, with all of its history loaded. */
export async function useDevice({ storage, database }) {
  (await pageModule("platform/storage/archive/database.js")).closeArchive();
  Object.assign(globalThis, { localStorage: storage, indexedDB: database });
  await (await pageModule("platform/storage/archive/history.js")).loadHistory();
}

globalThis.localStorage = storageWith();
globalThis.location = { href: "http://localhost/" };
globalThis.document = {
  getElementById: (id) => (id === "site" ? { textContent: JSON.stringify(request.site) } : null),
};
globalThis.dispatchEvent = () => {};
globalThis.addEventListener = () => {};
globalThis.navigator ??= {};
globalThis.matchMedia = () => new EventTarget();
await pageModule("app/later.js");
const dealer = readFileSync(new URL("../../src/blockfit/web/generated/dealer.wasm", import.meta.url));
await (await pageModule("platform/dealer.js")).startDealer(dealer);
