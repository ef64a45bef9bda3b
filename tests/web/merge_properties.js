// Every kind's merge is commutative, associative and idempotent. `test_units.py` runs this. A kind's samples come from
// the fixtures and are crossed with each other, so a new kind needs only its fixture.
import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { pageModule, request } from "./node_page.js";

const { KINDS, merged } = await pageModule("platform/storage/kinds.js");
const { addressOf, unwrap } = await pageModule("platform/storage/kind.js");
const { unpack } = await pageModule("platform/storage/archive/shelves.js");
const { canonical } = await pageModule("core/joins.js");
const { readBackup } = await pageModule("profile/backups/backup.js");

const samples = [];
for (const text of request.backups) samples.push(...(await readBackup(JSON.parse(text))));
for (const { local, shelves } of request.stores) {
  const address = (key) => addressOf(key.replace("blockfit:/:", ""));
  for (const [key, text] of Object.entries(local)) samples.push({ ...address(key), entry: unwrap(JSON.parse(text)) });
  for (const [key, text] of Object.entries(shelves)) {
    for (const [id, packed] of Object.entries(JSON.parse(text).entries))
      samples.push({ ...address(key), id, entry: unpack({ ...address(key), id }, packed) });
  }
}

function isSound(kind, entry, id) {
  try {
    kind.check(entry, id);
    return true;
  } catch {
    return false;
  }
}

/** The path to every value. Only a record's moves and marks can change and leave it sound. */
function pathsIn(value, path = []) {
  if (path.at(-1) === "record") return [path, [...path, "moves"], [...path, "assisted"]];
  const inner = value && typeof value === "object" ? Object.keys(value) : [];
  return [path, ...inner.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

const valueAt = (entry, path) => path.reduce((value, key) => value?.[key], entry);

/** The entry with one value dropped, nudged, or taken from another sample. */
function varied(entry, donor, [place, way]) {
  const paths = [...pathsIn(entry), ...pathsIn(donor)].filter((path) => path.length);
  const path = paths[place % paths.length] ?? [];
  const copy = structuredClone(entry);
  const [holder, key, value] = [valueAt(copy, path.slice(0, -1)), path.at(-1), valueAt(copy, path)];
  if (!key || !holder || typeof holder !== "object") return entry;
  const nudged = {
    number: () => value + (way % 2 ? 1 : -1),
    boolean: () => !value,
    string: () => `${value}a`,
    undefined: () => true,
  };
  if (way < 2) holder[key] = Array.isArray(value) ? value.slice(0, -1) : nudged[typeof value]?.();
  else holder[key] = way < 4 ? valueAt(donor, path) : undefined;
  return JSON.parse(JSON.stringify(copy));
}

for (const kind of KINDS) {
  test(`${kind.name} merges to one result, in any order and however often`, () => {
    const own = samples.filter((filed) => filed.kind === kind.name);
    assert.ok(own.length, "it has no fixture");
    const change = fc.tuple(fc.constantFrom(...own), fc.tuple(fc.nat(), fc.nat(4)));
    const changes = fc.array(change, { maxLength: 6 });
    let differing = 0;
    const laws = fc.property(fc.constantFrom(...own), fc.tuple(changes, changes, changes), ({ id, entry }, ways) => {
      const [a, b, c] = ways.map((way) =>
        way.reduce((found, [donor, how]) => {
          const next = how[0] % 7 ? varied(found, donor.entry, how) : donor.entry;
          return isSound(kind, next, id) ? next : found;
        }, entry),
      );
      const join = (one, other) => JSON.parse(JSON.stringify(merged(kind, one, other, id)));
      const same = (one, other, law) => assert.equal(canonical(one), canonical(other), law);
      const both = join(a, b);
      differing += Number(canonical(a) !== canonical(b));
      kind.check(both, id);
      same(both, join(b, a), "commutative");
      same(join(both, c), join(a, join(b, c)), "associative");
      for (const again of [a, b, both]) same(join(both, again), both, "idempotent");
    });
    fc.assert(laws, { seed: 1, numRuns: request.runs });
    assert.ok(differing > request.runs / 10);
  });
}
