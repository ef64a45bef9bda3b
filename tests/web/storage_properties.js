// Seeded properties of the page's storage. `test_units.py` runs this.
import assert from "node:assert/strict";
import test from "node:test";
import { FakeStorage, newDevice, PREFIX, pageModule, request, seeded, storageWith, useDevice } from "./node_page.js";

const { Session } = await pageModule("profile/games/session.js");
const { modeNamed } = await pageModule("core/modes.js");
const { retireGame } = await pageModule("profile/games/events.js");
const { spotsFor } = await pageModule("core/board.js");
const { Refusal } = await pageModule("core/refusal.js");
const { localToday, addDays } = await pageModule("core/dates.js");
const { makeBackup, readBackup } = await pageModule("profile/backups/backup.js");
const { importEntries } = await pageModule("profile/backups/importing.js");
const { migrateStorage } = await pageModule("profile/first-release/migration.js");
const { loadHistory, storedEntries } = await pageModule("platform/storage/archive/history.js");
const { addPlayer, mergePlayers } = await pageModule("profile/players/roster.js");
const { players } = await pageModule("profile/players/players.js");
const { loadBest } = await pageModule("profile/games/bests.js");
const { archiveOldEntries } = await pageModule("platform/storage/archive/writing.js");
const { joinAs } = await pageModule("features/family/groups/joining.js");

const { RULESETS: rulesets } = await pageModule("core/rulesets.js");
const { causeOf } = await pageModule("platform/text/causes.js");

const NAMES = ["Ann", "Ben", "Cy"];

/** Which of the true people each result, membership or name of a player's comes from. */
function peopleBehind(entries, truth) {
  const marks = entries.flatMap(({ kind, id, entry }) => [
    kind === "member" && id,
    kind === "player" && entry.name,
    entry.record?.moves.length && signature(entry.record),
  ]);
  return new Set(marks.flatMap((mark) => (truth.has(mark) ? [truth.get(mark)] : [])));
}

/** The first move tells the people apart: each has a slot of their own. */
function signature(record) {
  return `slot ${record.moves[0][0]}`;
}

/** A family whose members always answer truthfully, on three devices. */
async function family(seed) {
  const below = seeded(seed);
  const anyOf = (list) => list[below(list.length)];
  const truth = new Map(
    NAMES.flatMap((name, slot) => [
      [name, name],
      [`slot ${slot}`, name],
    ]),
  );
  const whoIs = (person) => [...peopleBehind(person.entries ?? storedEntries(person.id), truth)][0];
  const sameAs = (name, candidates) => candidates.find((candidate) => whoIs(candidate) === name) ?? null;
  const devices = [0, 1, 2].map(() => ({ ...newDevice(), bests: new Map() }));
  const backups = [];
  const raise = (bests, key, score) => bests.set(key, Math.max(score, bests.get(key) ?? 0));
  const whichGame = () => async () => below(2);
  let asked = 0;

  const steps = {
    play({ bests }, name) {
      const mine = players().filter((player) => (whoIs(player) ?? name) === name);
      const player = mine.length && below(8) ? anyOf(mine).id : addPlayer(name);
      const origin = below(2)
        ? { mode: "free" }
        : { mode: "daily", seed: addDays(localToday(), -below(3) - 400 * below(2)) };
      const session = new Session(player, modeNamed(origin.mode), rulesets["block-fit"], origin);
      session.retire = (retired) => retireGame(player, retired);
      if (session.game.over || !below(3)) session.restart();
      for (let moves = 1 + below(12); moves && !session.game.over; moves--) {
        const { tray, rows } = session.game;
        const legal = tray.flatMap((piece, slot) =>
          piece ? spotsFor(rows, piece).map((spot) => [slot, ...spot]) : [],
        );
        session.play(anyOf(session.game.moves.length ? legal : legal.filter(([slot]) => slot === NAMES.indexOf(name))));
      }
      raise(bests, `${name} ${session.id}`, session.game.score);
    },
    archive: archiveOldEntries,
    export({ bests }) {
      backups.push({ file: JSON.stringify(makeBackup()), bests: new Map(bests) });
    },
    async import({ bests }) {
      if (!backups.length) return;
      const backup = anyOf(backups);
      const left = new Set();
      await importEntries(await readBackup(JSON.parse(backup.file)), {
        whichGame,
        async whomToImport(people) {
          left.add(anyOf([...NAMES, null, null]));
          return people.filter((person) => !left.has(whoIs(person)));
        },
        async whoIs(person, candidates) {
          asked++;
          // Now and then they do not recognise themselves, which must lose nothing either.
          return below(5) ? sameAs(whoIs(person), candidates) : null;
        },
      });
      for (const [key, score] of backup.bests) if (!left.has(key.split(" ")[0])) raise(bests, key, score);
    },
    async join(_device, name) {
      const id = `m${truth.size}`;
      truth.set(id, name);
      const admission = { id, token: "t", name, group: `g${below(2)}`, group_name: "Home" };
      await joinAs(name, admission.group, {
        isRemoved: async () => Boolean(below(2)),
        async whoIs(candidates) {
          asked++;
          return sameAs(name, candidates);
        },
        admit: async () => admission,
      });
    },
    async merge(_device, name) {
      const [into, from] = players().filter((player) => whoIs(player) === name);
      if (from) await mergePlayers(from, into, whichGame);
    },
  };

  const done = [];
  for (let count = 0; count < 40; count++) {
    const [number, name] = [below(devices.length), anyOf(NAMES)];
    const step = anyOf(["play", "play", "play", "export", "import", "import", "join", "merge", "archive"]);
    const device = devices[number];
    await useDevice(device);
    done.push(`${name} on ${number}: ${step}`);
    await steps[step](device, name);
    // What the step has left running ends on its own device.
    await loadHistory();
    const context = `seed ${seed}: ${done.join("; ")}`;
    for (const { id } of players()) assert.ok(peopleBehind(storedEntries(id), truth).size <= 1, `mixed up, ${context}`);
    for (const [key, score] of device.bests) {
      const [owner, id] = key.split(" ");
      const theirs = players().filter((player) => whoIs(player) === owner);
      assert.equal(Math.max(...theirs.map((player) => loadBest(player.id, id).score)), score, `${key}, ${context}`);
    }
  }
  return asked;
}

test("no sequence of play, export, import, join, merge and archiving loses a best or gives a result to someone else", async () => {
  let asked = 0;
  for (let seed = 1; seed <= request.families; seed++) asked += await family(seed);
  assert.ok(asked > 2 * request.families);
  await useDevice(newDevice());
});

/** What is stored, without the times at which things were set aside. */
function contents() {
  return Object.entries(localStorage)
    .map(([key, text]) => [key.slice(PREFIX.length), JSON.parse(text)])
    .sort();
}

function migrated(texts, writes = Number.POSITIVE_INFINITY) {
  globalThis.localStorage = storageWith(texts);
  FakeStorage.writesLeft = writes;
  migrateStorage();
  const interrupted = FakeStorage.writesLeft < 0;
  FakeStorage.writesLeft = Number.POSITIVE_INFINITY;
  migrateStorage();
  return interrupted;
}

/** Fields that are absent or empty mean the same. */
const settled = (entries) => JSON.stringify(entries).replaceAll(',"identities":[]', "");

for (const [name, texts] of Object.entries(request.released)) {
  test(`${name} migrates to the same entries wherever the page is closed on the way`, () => {
    migrated(texts);
    const whole = contents();
    assert.ok(whole.every(([key]) => key.startsWith("@")));
    let writes = 0;
    while (migrated(texts, writes++))
      assert.equal(settled(contents()), settled(whole), `closed after ${writes - 1} writes`);
    assert.ok(writes > 2 * Object.keys(texts).length - 2);
  });

  test(`${name} migrates with little room to spare`, () => {
    migrated(texts);
    const whole = contents();
    FakeStorage.room = Object.entries(storageWith(texts)).flat().join("").length + 450;
    migrated(texts);
    FakeStorage.room = Number.POSITIVE_INFINITY;
    assert.deepEqual(contents(), whole);
  });
}

test("no link makes one person of two members of a group", async () => {
  await useDevice(newDevice());
  (await pageModule("features/family/sharing/senders.js")).changeSender("sender1", { same: ["member1", "member2"] });
  const members = ["member1", "member2"].map((id) => ({ id, name: id }));
  const { byId } = (await pageModule("features/family/table/people.js")).findRivals(members);
  assert.deepEqual(
    members.map(({ id }) => byId.get(id).label),
    ["member1", "member2"],
  );
});

test("a damaged backup is read, or refused in the catalogue's words", async () => {
  const below = seeded(8);
  const scraps = ["null", "[]", "{}", "-1", "1e999", '"x"', '"__proto__"', "true"];
  const causes = new Set();
  for (const text of request.backups) {
    const values = [...text.matchAll(/(?<=[:,[])("[^"\\]*"|\d+|true)(?=[,\]}])/g)];
    for (let count = 0; count < 150; count++) {
      const { index, 0: value } = values[below(values.length)];
      try {
        await readBackup(
          JSON.parse(text.slice(0, index) + scraps[below(scraps.length)] + text.slice(index + value.length)),
        );
        causes.add("");
      } catch (error) {
        assert.ok(error instanceof Refusal, error.stack);
        causes.add(causeOf(error));
      }
    }
  }
  assert.ok(causes.has("") && causes.size > 60);
});
