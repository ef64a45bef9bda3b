// One member on three devices, each running the page's own modules against a real server. `test_three_devices.py` runs
// this, and backs the server up or restores it when a line of output asks.
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { FakeStorage, request, seeded } from "./node_page.js";

const MODULES = `app/later core/board core/dates core/joins core/levels core/modes core/rulesets platform/api
  platform/storage/archive/history platform/storage/kinds profile/upkeep profile/games/events profile/games/session
  profile/games/tallies profile/players/current profile/players/players profile/players/settings profile/backups/backup
  profile/backups/importing features/daily/days features/journey/levels features/journey/progress features/puzzles/tries
  features/family/groups/joining features/family/groups/members features/family/groups/memberships
  features/family/groups/outbox features/family/groups/progress-copy`;
const contents = MODULES.split(/\s+/)
  .map((path) => `export * from "./${path}.js";`)
  .join("");
const resolveDir = fileURLToPath(new URL("../../page", import.meta.url));
const [{ text }] = buildSync({
  stdin: { contents, resolveDir },
  bundle: true,
  globalName: "page",
  write: false,
}).outputFiles;
/** Each call is a page load, with module state of its own. */
const loadPage = new Function(
  "{ localStorage, indexedDB, Date, fetch, crypto, setTimeout, console }",
  `${text}; return page;`,
);

const LEVELS = JSON.parse(readFileSync(request.levels, "utf8"));
const [HOUR, DAY] = [3_600_000, 86_400_000];
const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function askHost(what) {
  console.log(what);
  await answers.next();
}

async function post(path, body, token) {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  return (await fetch(`${request.url}api/${path}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

class Device {
  storage = new FakeStorage();
  database = new IDBFactory();
  online = true;
  error = 0;
  calls = [];

  constructor(world) {
    this.world = world;
  }

  async load() {
    await this.page?.flushOutbox();
    const now = () => this.world.now++ + this.error;
    this.page = loadPage({
      localStorage: this.storage,
      indexedDB: this.database,
      Date: class extends Date {
        static now = now;
        constructor(...parts) {
          super(...(parts.length ? parts : [now()]));
        }
      },
      fetch: (path, options) => {
        if (!this.online) return Promise.reject(new Error("offline"));
        this.calls.push([options.method, path, options.body?.length ?? 0]);
        return fetch(request.url + path, options);
      },
      crypto: { getRandomValues: (numbers) => numbers.map(() => this.world.below(2 ** 31)) },
      // The page is closed long before anything that waits for seconds.
      setTimeout: (task, delay) => delay || setImmediate(task),
      console: { warn: (error) => this.world.warnings.push(error) },
    });
    await this.page.keepStorageInOrder();
    await this.page.loadHistory();
  }

  get player() {
    return this.page.currentPlayer().id;
  }

  async isSignedIn() {
    const [member] = this.page.everyMember();
    return Boolean(member) && !(await this.page.isRemoved(member));
  }

  async enter(path, body) {
    const { page, world } = this;
    const joining = { isRemoved: page.isRemoved, whoIs: async ([first]) => first, memberId: world.member };
    world.member = (
      await page.joinAs("Ann", world.host.group, { ...joining, admit: () => page.call("POST", path, { body }) })
    ).id;
  }

  async rejoin() {
    await this.enter("devices", await post(`members/${this.world.member}/link`, {}, this.world.host.token));
  }

  async visit() {
    await this.load();
    await this.page.flushOutbox();
  }

  /** Everything earned, as numbers that may only grow. */
  async earned() {
    const { page, player } = this;
    await page.loadHistory();
    const found = new Map([["longest streak", page.streakDetails(player).longest]]);
    for (const { kind, id, entry } of page.storedEntries(player)) {
      if (kind === "best") found.set(`best ${id}`, entry.score);
      if (kind === "journey") for (const [place, stars] of entry.stars.entries()) found.set(`stars ${place}`, stars);
      if (kind === "puzzles") for (const [, puzzle] of entry.tries) found.set(`puzzle ${puzzle}`, 1);
      if (kind === "counted")
        for (const [name, [moves]] of Object.entries(entry.games)) found.set(`game ${id} ${name}`, moves);
    }
    // A fast clock's days count only once they have come.
    if (this.error) found.delete("longest streak");
    return found;
  }

  /** All that is copied, in the form in which it is merged. */
  progress() {
    const { page, player } = this;
    return Object.fromEntries(
      page.storedEntries(player).flatMap(({ kind: name, id, entry }) => {
        const kind = page.findKind(name);
        const whole = page.merged(kind, entry, entry, id);
        return page.reachOf(name) === "server"
          ? [[`${name}:${id}`, page.canonical(kind.policy.copied?.(whole) ?? whole)]]
          : [];
      }),
    );
  }
}

function raise(most, earned) {
  for (const [name, count] of earned) most.set(name, Math.max(count, most.get(name) ?? 0));
}

/** @param world holds `deals`, the seed of each game of free play that has been counted, by its name */
async function play(device, world, way) {
  const { page, player } = device;
  const { below } = world;
  const level = LEVELS[below(3)];
  const [mode, rules, origin] = {
    daily: () => [page.DAILY, "block-fit", { seed: page.addDays(page.localToday(), below(4) ? 0 : -below(50)) }],
    free: () => [page.FREE, below(4) ? "block-fit" : "combo-8", {}],
    level: () => [page.LEVEL, level.rules, page.levelGame(level).origin],
  }[way]();
  const session = new page.Session(player, mode, page.RULESETS[rules], origin);
  session.retire = (retired) => {
    if (session.id === "block-fit") world.deals.set(retired.name, retired.game.origin.seed);
    page.retireGame(player, retired);
  };
  await page.settleSave(player, session.id, async (contenders) => (below(3) ? below(contenders.length) : undefined));
  session.refresh();
  if (session.game.over || !below(5)) session.restart();
  const { game } = session;
  const isAnswer = way === "level" && !game.moves.length && below(2);
  for (let left = below(3) ? 1 + below(6) : 60; left && !game.over; left--) {
    const legal = game.tray.flatMap((piece, slot) =>
      piece ? page.spotsFor(game.rows, piece).map((spot) => [slot, ...spot]) : [],
    );
    session.play(isAnswer ? level.moves[game.moves.length] : legal[below(legal.length)]);
  }
  if (way === "level" && game.over) page.keepTry(player, level.number, page.starsEarned(game));
}

const STEPS = {
  daily: (...given) => play(...given, "daily"),
  free: (...given) => play(...given, "free"),
  level: (...given) => play(...given, "level"),
  puzzle({ page, player }, { below }) {
    const id = `p${below(8)}`;
    if (!page.puzzleTries(player).some((each) => each.id === id))
      page.addPuzzleTry(player, { id, result: below(2), difficulty: 900, ownMistake: false });
  },
  setting: ({ page }, { below }) => page.changeSettings(below(2) ? { large: !below(2) } : { look: `look${below(9)}` }),
  idle() {},
  network(device) {
    device.online = !device.online;
  },
  clock(device, { below }) {
    device.error = device.error ? 0 : (below(2) ? 1 : -1) * (below(2) ? 5 * HOUR : 60 * DAY);
  },
  async loseLocalStorage(device) {
    await device.page.flushOutbox();
    Object.assign(device, { storage: new FakeStorage(), page: undefined });
    await device.load();
  },
  async loseArchive(device) {
    await device.page.flushOutbox();
    Object.assign(device, { database: new IDBFactory(), page: undefined });
    await device.load();
  },
  export: ({ page }, { backups }) => backups.push(JSON.stringify(page.makeBackup())),
  async import({ page }, { backups, below }) {
    if (!backups.length) return;
    const questions = { whoIs: async (_, [first]) => first, whichGame: () => async () => (below(2) ? 0 : undefined) };
    await page.importEntries(await page.readBackup(JSON.parse(backups[below(backups.length)])), questions);
  },
  async restoreServer(_, world) {
    await askHost("restore");
    world.onServer = new Map(world.backedUp);
  },
  async backUpServer(_, world) {
    await askHost("back up");
    world.backedUp = new Map(world.onServer);
  },
};
const PLAYING = ["daily", "daily", "daily", "free", "free", "free", "level", "level", "puzzle", "setting", "network"];

async function simulate(seed) {
  const below = seeded(seed);
  const world = { below, now: request.start, backups: [], warnings: [], deals: new Map(), onServer: new Map() };
  world.host = await post("groups", { name: "Home", member: "Host" });
  const devices = [0, 1, 2].map(() => new Device(world));
  for (const [number, device] of devices.entries()) {
    await device.load();
    await (number ? device.rejoin() : device.enter("members", { invite: world.host.invite, name: "Ann" }));
  }
  await STEPS.backUpServer(null, world);
  const step = fc.tuple(fc.nat(2), fc.constantFrom(...PLAYING, ...PLAYING, ...Object.keys(STEPS)));
  const [story] = fc.sample(fc.array(step, { minLength: 30, maxLength: 30 }), { seed, numRuns: 1, unbiased: true });
  const context = `seed ${seed}: ${story.map((each) => each.join(" ")).join("; ")}`;

  for (const [number, name] of story) {
    const device = devices[number];
    world.now += below(3) ? below(5 * HOUR) : below(12 * DAY);
    await device.load();
    // Half of the time the player is quicker than the server.
    if (below(2)) await device.page.flushOutbox();
    await STEPS[name](device, world);
    if (device.online && below(2) && !(await device.isSignedIn())) await device.rejoin();
    await device.page.flushOutbox(true);
    if (device.online && (await device.isSignedIn())) raise(world.onServer, await device.earned());
  }

  const expected = new Map(world.onServer);
  for (const device of devices) {
    device.error = 0;
    await device.load();
    raise(expected, await device.earned());
    device.online = true;
    if (!(await device.isSignedIn())) await device.rejoin();
  }
  for (const device of [...devices, ...devices, ...devices]) await device.visit();
  const [first] = devices;
  for (const device of devices) {
    device.calls = [];
    await device.visit();
    const forProgress = device.calls.filter(([, path]) => path.includes("progress"));
    assert.deepEqual(forProgress, [["GET", "api/progress", 0]], context);
    assert.deepEqual(
      device.calls.filter(([method]) => method !== "GET"),
      [],
      context,
    );
    const earned = await device.earned();
    assert.deepEqual(
      [...expected].filter(([name, count]) => !(earned.get(name) >= count)),
      [],
      context,
    );
    assert.deepEqual(device.progress(), first.progress(), context);
    assert.equal(device.page.players().length, 1, context);
  }
  const counted = [...(await first.earned()).keys()].flatMap(
    (name) => world.deals.get(name.replace("game ", "")) ?? [],
  );
  assert.equal(new Set(counted).size, counted.length, context);
  assert.ok(first.page.totalsOf(first.player, "block-fit").games >= counted.length, context);
  assert.deepEqual(world.warnings, [], context);
  return expected.size;
}

Object.assign(document, { documentElement: { setAttribute() {}, getAttribute() {} } });
let facts = 0;
for (const seed of request.seeds) facts += await simulate(seed);
console.log(`checked ${facts}`);
process.exit();
