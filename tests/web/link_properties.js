// The page's parser of result links, against what chat apps do to them and against noise.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FakeStorage, pageModule, request, seeded, storageWith } from "./node_page.js";

const { findResults, packMoves, readResult, replayPacked, resultAddress, tidyName } =
  await pageModule("formats/result-links.js");
const { Refusal } = await pageModule("refusal.js");
const { Game } = await pageModule("rules/game.js");
const { addDays } = await pageModule("rules/dates.js");
const { SITE } = await pageModule("site.js");
const { SHARED_RESULTS, keepShared, trimShared, sharedOn } = await pageModule("storage/kinds/shared-results.js");
const { BESTS } = await pageModule("storage/kinds/bests.js");
const { takeIn } = await pageModule("family/table/receiving.js");

const NAMES = ["Ann", "<img src=x>", "👨‍👩‍👧 Zoë", "مريم", "O'Neil (Jr.)", "a_b*c~", "50% & #1?", ""];

/** A game of random legal moves, which may stop before its end. */
function randomResult(random) {
  const date = addDays("2026-01-01", random(300));
  const game = new Game(SITE.rulesets["block-fit"], { mode: "daily", seed: date, assisted: !random(5) });
  for (const length = 1 + random(30); game.moves.length < length && !game.over; ) {
    const [slot, row, col] = [random(3), random(8), random(8)];
    try {
      game.play([slot, row, col]);
    } catch {}
  }
  return {
    date,
    sender: `id${100000 + random(9)}`,
    name: NAMES[random(NAMES.length)],
    members: [],
    game,
    late: !random(5),
  };
}

const gist = (read) => (read instanceof Error ? read.message : { ...read, game: read.game.record() });
const linkTo = (result) => `https://example.org/play/${resultAddress(result)}`;
const wrapped = (link, width, glue) => link.match(new RegExp(`.{1,${width}}`, "g")).join(glue);

const CHAT_APPS = [
  (link) => link,
  (link) => `(${link}).`,
  (link) => `<${link}>`,
  (link) => `_${link}_`,
  (link) => `“${link}”, she wrote!`,
  (link) => `[my game](${link})`,
  (link) => `${link}&fbclid=IwAR0-x_y&utm_source=chat`,
  (link) => `${link}?igshid=abc`,
  (link) => link.replace("#", "?utm_medium=social#"),
  (link) => link.replaceAll("&", "&amp;"),
  (link) => link.replaceAll("&", "&\u200b"),
  (link) => `https://l.example.com/l.php?u=${encodeURIComponent(link)}&h=AT0`,
  (link, random) => wrapped(link, 20 + random(60), "\n"),
  (link, random) => wrapped(link, 20 + random(60), " \r\n> "),
];

test("every link in a chat is found, whatever the app has done to it", () => {
  for (let seed = 1; seed <= 400; seed++) {
    const random = seeded(seed);
    const results = Array.from({ length: 1 + random(5) }, () => randomResult(random));
    const chat = results
      .map((result) => `[25/12, 20:01] Gran: 🟩🟩\n${CHAT_APPS[random(CHAT_APPS.length)](linkTo(result), random)}`)
      .join(["\nNice\n", "\n", " ok "][random(3)]);
    assert.deepEqual(findResults(chat).map(gist), results.map(gist), chat);
  }
});

test("a link that is cut anywhere is refused", () => {
  const random = seeded(1);
  for (let count = 0; count < 30; count++) {
    const query = resultAddress(randomResult(random)).split("?")[1];
    for (let end = 0; end < query.length; end++) assert.throws(() => readResult(query.slice(0, end)), Refusal);
  }
});

test("a mangled link is a legal game or a refusal in the catalogue's words", () => {
  const outcomes = new Set();
  const marks = [..."%&=#?-_09AZaz \n\0\ud800é", "%E0", "%ud800", "&v=2", "&moves=", "&n=99", "&id=__proto__"];
  for (let seed = 1; seed <= 4000; seed++) {
    const random = seeded(seed);
    let text = linkTo(randomResult(random));
    for (let edits = 1 + random(3); edits; edits--) {
      const at = random(text.length);
      text = text.slice(0, at) + marks[random(marks.length)].repeat(random(3)) + text.slice(at + random(4));
    }
    for (const read of findResults(text)) {
      outcomes.add(read instanceof Refusal);
      if (read instanceof Refusal) assert.match(read.message, /^[A-Z].*\.$/);
      else assert.equal(replayPacked(read.date, packMoves(read.game.moves)).score, read.game.score);
    }
  }
  assert.equal(outcomes.size, 2);
});

test("a name is one short line that turns no other text", () => {
  assert.equal(tidyName(" a\n\u202eb\0c\ud800 "), "a b c");
  assert.equal(tidyName("😀".repeat(100)), "😀".repeat(40));
  assert.equal(tidyName("\u200b\u200d "), "");
});

test("the first version's links still give their scores", () => {
  const scores = findResults(request.links).map(({ name, game }) => [name, game.score]);
  assert.deepEqual(scores, request.linkScores);
});

test("text past the limits is refused, and nothing is kept", () => {
  globalThis.localStorage = storageWith();
  const link = linkTo(randomResult(seeded(1)));
  assert.throws(() => takeIn(link + " ".repeat(2_000_000)), /limit of 2,000,000 characters/);
  assert.throws(() => takeIn(link + " #/result?".repeat(5000)), /limit of 5,000 links/);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("results are capped, oldest first, and give way to a player's own", () => {
  globalThis.localStorage = storageWith();
  const games = Array.from({ length: 100 }, (_, number) => [`sender${number}`, 4, "AA"]);
  for (let day = 0; day < 103; day++) SHARED_RESULTS.write("", addDays("2026-01-01", day), { games });
  trimShared();
  assert.deepEqual([SHARED_RESULTS.ids("").length, SHARED_RESULTS.ids("")[0]], [100, "2026-01-04"]);
  FakeStorage.room = Object.entries(localStorage).flat().join("").length;
  assert.equal(keepShared(randomResult(seeded(2))), "no-room");
  BESTS.write("first", "block-fit", { score: 7 });
  FakeStorage.room = Number.POSITIVE_INFINITY;
  assert.ok(Object.keys(localStorage).some((key) => key.endsWith("best:block-fit")));
  assert.deepEqual(sharedOn("2026-01-04"), []);
});
