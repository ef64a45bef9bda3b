// What the first release kept for several players together. It has an owner of its own, until they say whose it is.
/** @import { Profile } from "../players/players.js" */
import { t } from "../../platform/text/translate.js";
import { storedOwners } from "../players/players.js";

const POOL = "shared";

/** @param {(Profile & {id: string})[]} owners */
export function poolId(owners) {
  // A pool that was given a name has become a player, and has kept its id.
  return (
    owners.find(({ pooled }) => pooled)?.id ?? (owners.some(({ id }) => id === POOL) ? `${POOL}${owners.length}` : POOL)
  );
}

/** Each with this device's pool as its `owner`. @param {(Profile & {id: string})[]} owners */
export function poolsAmong(owners) {
  const owner = poolId(storedOwners());
  return owners.filter(({ pooled }) => pooled).map((pool) => ({ ...pool, label: t("Shared games"), owner }));
}
