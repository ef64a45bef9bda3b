// The streak and its rest days.
import assert from "node:assert/strict";
import test from "node:test";
import fc from "fast-check";
import { newDevice, pageModule, seeded, useDevice } from "./node_page.js";

const { streakFrom } = await pageModule("features/daily/streaks.js");
const { trophiesFor } = await pageModule("features/rewards/trophies.js");
const { localToday } = await pageModule("core/dates.js");
const { spotsFor } = await pageModule("core/board.js");
const { Session } = await pageModule("profile/games/session.js");
const { DAILY } = await pageModule("core/modes.js");
const { RULESETS } = await pageModule("core/rulesets.js");
const { streakDetails } = await pageModule("features/daily/days.js");
const { archiveOldEntries } = await pageModule("platform/storage/archive/writing.js");

/** `x` is a day played and `.` a day missed. The last one is today. */
function after(pattern) {
  const days = [...pattern].flatMap((mark, day) => (mark === "x" ? [20_000 + day] : []));
  const { length, rests } = streakFrom(days, 20_000 + pattern.length - 1);
  return [length, rests];
}

test("today is not missed until it is over", () => assert.deepEqual(after("xxx."), [3, 0]));
test("with no rest day, a missed day ends the streak", () => assert.deepEqual(after("xxxxxx.x"), [1, 0]));
test("a rest day covers a missed day, and adds nothing", () => assert.deepEqual(after("xxxxxxx.x"), [8, 0]));
test("two can be held", () => {
  assert.deepEqual(after("x".repeat(28)), [28, 2]);
  assert.deepEqual(after(`${"x".repeat(28)}...`), [28, 0]);
  assert.deepEqual(after(`${"x".repeat(28)}....`), [0, 0]);
});

test("it agrees with a count made a day at a time", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const random = seeded(seed);
    const pattern = Array.from({ length: 1 + random(90) }, () => (random(9) ? "x" : "."));
    let [length, sevenths] = [0, 0];
    for (const [day, mark] of pattern.entries()) {
      if (mark === "x") [length, sevenths] = [length + 1, Math.min(20, sevenths + 1)];
      else if (day === pattern.length - 1) break;
      else if (sevenths >= 7) sevenths -= 7;
      else [length, sevenths] = [0, 0];
    }
    assert.deepEqual(after(pattern), [length, Math.floor(sevenths / 7)], pattern.join(""));
  }
});

const DAYS = fc
  .array(fc.nat(9), { maxLength: 150, size: "max" })
  .map((draws) => draws.flatMap((draw, day) => (draw ? 20_000 + day : [])));

test("one more day never shortens a streak or takes a trophy", () => {
  const earned = ({ longest }) => trophiesFor({ streak: longest }).filter((trophy) => trophy.earned).length;
  const holds = fc.property(DAYS, fc.nat(160), fc.nat(160), (days, added, today) => {
    const [before, after] = [days, [...days, 19_995 + added]].map((each) => streakFrom(each, 20_000 + today));
    return after.length >= before.length && after.longest >= before.longest && earned(after) >= earned(before);
  });
  fc.assert(holds, { seed: 1, numRuns: 3000 });
});

test("no streak is shorter than when every seventh day of it earned a whole rest day", () => {
  const holds = fc.property(DAYS, (days) => {
    let [length, rests] = [0, 0];
    for (let day = 20_000; day < 20_150; day++) {
      if (days.includes(day)) rests = Math.min(2, rests + Number(++length % 7 === 0));
      else if (rests) rests--;
      else length = 0;
      if (
        streakFrom(
          days.filter((each) => each <= day),
          day + 1,
        ).length < length
      )
        return false;
    }
    return true;
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test("a day before the first leaves a streak whole", () => {
  const played = `${"x".repeat(20)}.x..${"x".repeat(10)}`;
  assert.deepEqual([after(played)[0], after(`x${played}`)[0]], [31, 32]);
});

test("a date ahead of one that may yet be missed adds nothing to the longest streak", () => {
  assert.deepEqual(
    [5, 9].map((today) => streakFrom([4, 5, 7], today).longest),
    [2, 2],
  );
});

test("a date that was played further east counts already", () => assert.equal(streakFrom([4, 5, 6], 5).length, 3));

const ZONES = {
  "Europe/London": [2, 20],
  "America/Santiago": [7, 28],
  "Australia/Lord_Howe": [8, 25],
  "Pacific/Kiritimati": [11, 20],
};
for (const [zone, [month, day]] of Object.entries(ZONES)) {
  test(`playing just after and just before midnight keeps a streak in ${zone}, whatever its clocks do`, async (context) => {
    process.env.TZ = zone;
    await useDevice(newDevice());
    context.mock.timers.enable({ apis: ["Date"] });
    for (let number = 0; number < 40; number++) {
      context.mock.timers.setTime(new Date(2027, month, day + number, ...(number % 2 ? [23, 59] : [0, 1])).getTime());
      if (number === 9) continue;
      const session = new Session("first", DAILY, RULESETS["block-fit"], { seed: localToday() });
      session.play([0, ...spotsFor(session.game.rows, session.game.tray[0])[0]]);
      await archiveOldEntries();
      assert.equal(streakDetails("first").length, number + Number(number < 9));
    }
    assert.equal(streakDetails("first").rested.length, 1);
  });
}
