// The little of the migration that the first load needs.
import { later } from "../../platform/loading.js";
import { storedKeys } from "../../platform/storage/store.js";

/** Null unless something is stored as the first release stored it, with no `@`. */
export function migrateIfNeeded() {
  const isOld = storedKeys().some((key) => !key.startsWith("@"));
  return isOld ? later(() => import("./migration.js")).then(({ migrateStorage }) => migrateStorage()) : null;
}
