// The streak and its rest days.
import assert from "node:assert/strict";
import test from "node:test";
import { newDevice, pageModule, seeded, useDevice } from "./node_page.js";

const { streakFrom } = await pageModule("features/daily/streaks.js");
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
    let [length, rests] = [0, 0];
    for (const [day, mark] of pattern.entries()) {
      if (mark === "x") rests = Math.min(2, rests + Number(++length % 7 === 0));
      else if (day === pattern.length - 1) break;
      else if (rests) rests--;
      else length = 0;
    }
    assert.deepEqual(after(pattern), [length, rests], pattern.join(""));
  }
});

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
