// The parts of which merges are made. Each gives one result, in whatever order and however often it is applied.

/** JSON with its keys sorted. Rules keep their order, which decides the deals of a record in format 2. @param {any} value @returns {string} */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map((part) => canonical(part ?? null))}]`;
  if (!value || typeof value !== "object") return JSON.stringify(value);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return `{${keys.sort().map((key) => `${JSON.stringify(key)}:${(key === "rules" ? JSON.stringify : canonical)(value[key])}`)}}`;
}

/** @typedef {(number | string | boolean)[]} Rank the first of its parts that differs decides */

/** For sorting, the greatest first. Equal ranks are told apart by their text. @template T @param {(each: T) => Rank} rank */
export function byRank(rank) {
  return (/** @type {T} */ one, /** @type {T} */ other) => {
    const [ours, theirs] = [rank(one), rank(other)];
    const index = ours.findIndex((part, place) => part !== theirs[place]);
    const [a, b] = index < 0 ? [canonical(one), canonical(other)] : [ours[index], theirs[index]];
    return Number(a < b) - Number(a > b);
  };
}

/** @template T @param {T[]} all @param {(each: T) => Rank} rank */
export function greatest(all, rank = () => []) {
  return [...all].sort(byRank(rank))[0];
}

/** Sorted, and each once. @param {...(string[] | undefined)} lists */
export function union(...lists) {
  return [...new Set(lists.flatMap((list) => list ?? []))].sort();
}

/**
 * Every key of either, with the join of its values. A value that only one has is joined with itself.
 * @template T @param {Record<string, T>} ours @param {Record<string, T>} theirs @param {(one: T, other: T, key: string) => T} join
 * @returns {Record<string, T>}
 */
export function joinByKey(ours, theirs, join) {
  const [one, other] = [ours, theirs].map(
    (each) => new Map(Object.entries(each).filter(([, value]) => value !== undefined)),
  );
  const both = (/** @type {string} */ key) =>
    /** @type {[T, T]} */ ([one.get(key) ?? other.get(key), other.get(key) ?? one.get(key)]);
  return Object.fromEntries(union([...one.keys()], [...other.keys()]).map((key) => [key, join(...both(key), key)]));
}

/** A moment after that one, even on a clock that is slow. @param {number} [earlier] */
export function stampAfter(earlier = 0) {
  return Math.max(Date.now(), earlier + 1);
}
