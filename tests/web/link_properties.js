// The page's reader of links, against what chat apps do to them and against noise.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newDevice, pageModule, request, seeded, useDevice } from "./node_page.js";

const { findLinks } = await pageModule("platform/links/reading.js");
const { resultAddress } = await pageModule("features/family/sharing/links.js");
const { dealAddress, firstForeignTray, LONGEST_SHARED_GAME } = await pageModule("features/free/links.js");
const { puzzleAddress } = await pageModule("features/puzzles/links.js");
const { joinAddress } = await pageModule("features/family/groups/links.js");
const { causeOf } = await pageModule("platform/text/causes.js");
const { tidyName } = await pageModule("core/formats/names.js");
const { packMoves } = await pageModule("core/formats/packed-games.js");
const { Game, replay } = await pageModule("core/game.js");
const { spotsFor, wayToPlace } = await pageModule("core/board.js");
const { addDays } = await pageModule("core/dates.js");
const { newSeed } = await pageModule("core/dealing.js");
const { RULESETS } = await pageModule("core/rulesets.js");
const { takeIn } = await pageModule("features/family/sharing/receiving.js");

const NAMES = ["Ann", "<img src=x>", "👨‍👩‍👧 Zoë", "مريم", "O'Neil (Jr.)", "a_b*c~", "50% & #1?", ""];
const FIRST_PUZZLES = request.puzzleLinks.split(/\s+/).filter(Boolean);
const anyOf = (random, list) => list[random(list.length)];

/** Random legal moves, which may stop before the game's end. */
function playedAtRandom(game, random, length = 1 + random(30)) {
  while (game.moves.length < length && !game.over) {
    const legal = game.tray.flatMap((piece, slot) =>
      piece ? spotsFor(game.rows, piece).map((spot) => [slot, ...spot]) : [],
    );
    game.play(anyOf(random, legal));
  }
  return game;
}

function randomResult(random) {
  const date = addDays("2026-01-01", random(300));
  const start = new Game(RULESETS["block-fit"], { mode: "daily", seed: date, assisted: !random(5) });
  const game = playedAtRandom(start, random);
  const members = ["0123456789ab", "Member2"].slice(0, random(3));
  const [sender, name] = [`id${100000 + random(9)}`, anyOf(random, NAMES)];
  return { date, sender, name, members, game, late: !random(5), finished: game.complete };
}

/** As the second release wrote it. */
function firstResultAddress({ date, sender, name, members, game, late }) {
  const escaped = encodeURIComponent(name).replace(/[!'()*._~]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const marks = [members.length && `in=${members.join("-")}`, game.assisted && "assisted=1", late && "late=1"];
  const fields = [`v=1&date=${date}&id=${sender}&name=${escaped}`, ...marks, `n=${game.moves.length}`];
  return `#/result?${fields.filter(Boolean).join("&")}&moves=${packMoves(game.moves)}`;
}

const secret = (random) => Array.from({ length: 32 }, () => random(16).toString(16)).join("");

/** Each gives an address, and what it should open as. */
const KINDS = {
  result(random) {
    const result = randomResult(random);
    return [resultAddress(result), { result }];
  },
  deal(random) {
    const [rules, name] = [anyOf(random, Object.values(RULESETS)), anyOf(random, NAMES)];
    const seed = anyOf(random, ["k3f9", "ends in a stop.", "(é)", "a_"]);
    const game = playedAtRandom(new Game(rules, { mode: "free", seed, assisted: !random(4) }), random);
    return [dealAddress(game, name), { deal: { rules, seed, name, game } }];
  },
  puzzle(random) {
    const [{ puzzle }] = findLinks(anyOf(random, FIRST_PUZZLES));
    return [puzzleAddress(puzzle), { puzzle }];
  },
  join(random) {
    const entrance = { way: anyOf(random, ["invite", "code"]), secret: secret(random) };
    return [joinAddress(entrance), { entrance }];
  },
  "first result"(random) {
    const result = randomResult(random);
    return [firstResultAddress(result), { result }];
  },
  "first puzzle"(random) {
    const address = anyOf(random, FIRST_PUZZLES);
    return [address, findLinks(address)[0]];
  },
};

function gist({ result, deal, puzzle, entrance, refusal }) {
  if (refusal) assert.match(causeOf(refusal), /^[A-Z].*\.$/);
  const text = JSON.stringify({ result, deal, puzzle, entrance }, (name, value) =>
    value instanceof Game ? value.record() : name === "rules" ? (value.id ?? value) : value,
  );
  return refusal ? "refused" : JSON.parse(text);
}

const wrapped = (link, width, glue) => link.match(new RegExp(`.{1,${width}}`, "g")).join(glue);
const DECORATIONS = [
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
  (link) => link.replace("#", "%23"),
  (link) => `https://l.example.com/l.php?u=${encodeURIComponent(link)}&h=AT0`,
  (link) => `https://scan.example.com/?url=${encodeURIComponent(link.replace("#", "%23"))}&data=05`,
  (link) => `https://scan.example.com/?url=${encodeURIComponent(encodeURIComponent(link))}&data=05`,
];
const WRAPS = [
  (link, random) => wrapped(link, 20 + random(60), "\n"),
  (link, random) => wrapped(link, 20 + random(60), " \r\n> "),
];
const NEXT_LINES = ["\nNice\n", "\n", " ok ", "\n12/30/26, 09:14 - Gran: ", "\nok\n", "\n> a puzzle "];
const SITE_ADDRESS = "https://example.org/play/";

test("every link in a chat opens as it was sent, whatever the app has put around it", () => {
  for (let seed = 1; seed <= 400; seed++) {
    const random = seeded(seed);
    const links = Array.from({ length: 1 + random(4) }, () => anyOf(random, Object.values(KINDS))(random));
    const chat = links
      .map(([address]) => `[25/12, 20:01] Gran: 🟩🟩\n${anyOf(random, DECORATIONS)(SITE_ADDRESS + address)}`)
      .join(anyOf(random, NEXT_LINES));
    const found = findLinks(chat);
    assert.deepEqual(
      found.map(gist),
      links.map(([, sent]) => gist(sent)),
      chat,
    );
    assert.deepEqual(found.flatMap(({ address }) => findLinks(address)).map(gist), found.map(gist), chat);
  }
});

for (const [kind, make] of Object.entries(KINDS)) {
  test(`a ${kind} link that is broken over lines opens as it was sent`, () => {
    let refused = 0;
    for (let seed = 1; seed <= 200; seed++) {
      const random = seeded(seed);
      const [address, sent] = make(random);
      const chat = anyOf(random, WRAPS)(SITE_ADDRESS + address, random) + anyOf(random, NEXT_LINES);
      const [found] = findLinks(chat).map(gist);
      // Without a check value, a short last line could as well be the next message.
      if (kind === "first result" && found === "refused") refused++;
      else assert.deepEqual(found, gist(sent), chat);
    }
    assert.ok(refused < 25);
  });

  test(`a ${kind} link that is cut, and joined to what follows, never opens as something else`, () => {
    for (let seed = 1; seed <= 400; seed++) {
      const random = seeded(seed);
      const [address, sent] = make(random);
      const cut = address.slice(0, -1 - random(random(2) ? 5 : address.length - 12));
      const chat = SITE_ADDRESS + cut + anyOf(random, [...NEXT_LINES, "", ".", ")"]);
      for (const found of findLinks(chat).map(gist)) {
        // A secret that happens to be made whole is one that the server refuses.
        if (found !== "refused" && !found.entrance) assert.deepEqual(found, gist(sent), chat);
      }
    }
  });
}

test("a mangled link is refused in the catalogue's words, and one with a check value is never misread", () => {
  const outcomes = new Set();
  const marks = [..."%&=#?-_09AZaz \n\0\ud800é", "%E0", "%ud800", "&v=2", "&moves=", "&n=99", "&id=__proto__"];
  for (let seed = 1; seed <= 3000; seed++) {
    const random = seeded(seed);
    const [address, sent] = anyOf(random, Object.values(KINDS))(random);
    let text = SITE_ADDRESS + address;
    for (let edits = 1 + random(3); edits; edits--) {
      const at = random(text.length);
      text = text.slice(0, at) + anyOf(random, marks).repeat(random(3)) + text.slice(at + random(4));
    }
    for (const found of findLinks(text).map(gist)) {
      outcomes.add(found === "refused");
      if (found !== "refused" && !address.includes("?")) assert.deepEqual(found, gist(sent), text);
    }
  }
  assert.equal(outcomes.size, 2);
});

test("a result's link is at most 86 characters for a five-letter name in any script, and ends in a letter", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const random = seeded(seed);
    const result = { ...randomResult(random), sender: newSeed() + newSeed(), members: [] };
    const game = new Game(result.game.rules, result.game.origin);
    while (!game.over)
      game.play(
        (wayToPlace(game.rules, game.rows, game.tray) ?? [])[0] ??
          playedAtRandom(replay(game.record()), random, game.moves.length + 1).moves.at(-1),
      );
    const address = resultAddress({
      ...result,
      game,
      count: { number: 1 + random(200), first: random(game.score + 1) },
      name: anyOf(random, ["Marta", "Марта", "欧阳小明明"]),
    });
    assert.match(address, /^#\/result\/[A-Za-z\d]{1,77}$/);
  }
});

test("a deal's link holds a game up to the stated length, and only the deal of a longer or an edited one", () => {
  const game = new Game(RULESETS["block-fit"], { mode: "free", seed: "long" });
  const withMoves = (count) => ({ ...game, moves: Array(count).fill([0, 0, 0]) });
  assert.equal(findLinks(dealAddress(withMoves(LONGEST_SHARED_GAME + 1), ""))[0].deal.game, null);
  const record = playedAtRandom(game, seeded(1), 9).record();
  const edited = replay({ ...record, seed: "another" });
  assert.deepEqual([firstForeignTray(game), firstForeignTray(edited)], [0, 1]);
  assert.equal(findLinks(dealAddress(edited, ""))[0].deal.game, null);
});

test("a typed deal whose seed may go on in the next line is refused", () => {
  const seeds = ["k3f9\nabc", "k3f9abc\nok", "k3f9 ok"].map(
    (text) => findLinks(`#/block-fit?seed=${text}`)[0].deal?.seed,
  );
  assert.deepEqual(seeds, [undefined, "k3f9abc", "k3f9"]);
});

test("a name is one short line that turns no other text", () => {
  assert.equal(tidyName(" a\n\u202eb\0c\ud800 "), "a b c");
  assert.equal(tidyName("😀".repeat(100)), "😀".repeat(40));
  assert.equal(tidyName("\u200b\u200d "), "");
});

test("links of each version still open", () => {
  const scores = findLinks(request.links).map(({ result }) => [result.name, result.game.score]);
  assert.deepEqual(scores, request.linkScores);
  const [{ result }, { deal }, { puzzle }] = findLinks(request.secondLinks);
  assert.deepEqual([result.name, result.game.score, deal.seed, deal.game.moves.length], ["Zoë", 217, "k3f9.", 12]);
  assert.deepEqual(puzzle, findLinks(FIRST_PUZZLES[1])[0].puzzle);
});

test("text past the limits is refused, and nothing is kept", async () => {
  await useDevice(newDevice());
  const link = resultAddress(randomResult(seeded(1)));
  await assert.rejects(takeIn(link + " ".repeat(5_000_000)), /limit of 5,000,000 characters/);
  await assert.rejects(takeIn(link + " #/result?".repeat(20_000)), /limit of 20,000 links/);
  assert.deepEqual(Object.keys(localStorage), []);
});
