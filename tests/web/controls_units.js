// The state machine of picking, aiming, placing and pausing. `test_units.py` runs this.
import assert from "node:assert/strict";
import test from "node:test";
import { pageModule, seeded } from "./node_page.js";

const { AT_REST, stepControls } = await pageModule("board/play/controls.js");
const { fits, pieceOf, rowsFromText } = await pageModule("core/board.js");

function table(top = [], tray = ["###", "#", null], tapsOnce = true) {
  const rows = rowsFromText([...top, ...Array(8 - top.length).fill("")]);
  return { rows, tray: tray.map((text) => text && pieceOf(text)), tapsOnce, escapeUnpicks: tapsOnce };
}

/** The last step, after all the inputs. */
function after(on, ...inputs) {
  return inputs.reduce(({ state }, input) => stepControls(state, input, on), { state: AT_REST });
}

const pick = (slot) => ({ type: "pick", slot });
const keyPick = (slot) => ({ type: "key-pick", slot });
const lift = (slot) => ({ type: "lift", slot });
const tap = (...square) => ({ type: "tap", square });
const click = (...square) => ({ type: "click", square });
const drag = (corner, snap = true) => ({ type: "drag", corner, snap });
const nudge = (...by) => ({ type: "nudge", by });
const [DROP, CANCEL, PLACE, ESCAPE, PAUSE] = ["drop", "cancel", "place", "escape", "pause"].map((type) => ({ type }));
const SCATTERED = ["", "", "..#..#..", "", "", "..#..#.."];

test("a second pick puts a piece back, its key keeps it, another switches and an empty slot does nothing", () => {
  const picked = (...inputs) => after(table(), ...inputs).state.picked;
  assert.equal(picked(pick(0), pick(0)), null);
  assert.equal(picked(pick(0), keyPick(0)), 0);
  assert.equal(picked(pick(0), pick(1)), 1);
  assert.equal(picked(pick(0), pick(2)), 0);
});

test("a piece with no room can be picked, and says so", () => {
  const { state, notice } = after(table(SCATTERED, ["###/###/###"]), pick(0));
  assert.deepEqual([state.picked, notice], [0, "no-room"]);
});

test("a click places the middle square, and one that does not fit keeps the piece", () => {
  assert.deepEqual(after(table(), pick(0), click(2, 1)), { state: AT_REST, move: [0, 2, 0] });
  const { state, move, notice } = after(table(), pick(0), click(2, 0));
  assert.deepEqual([state.picked, state.aim, move, notice], [0, [2, -1], undefined, "no-fit"]);
});

test("where one tap places, a miss shows the nearest spot and a tap on it or on the same square takes it", () => {
  assert.deepEqual(after(table(), pick(0), tap(3, 3)).move, [0, 3, 2]);
  assert.equal(after(table(), pick(0), tap(0, 0)).notice, "tap-again");
  for (const second of [tap(0, 0), tap(0, 2)])
    assert.deepEqual(after(table(), pick(0), tap(0, 0), second).move, [0, 0, 0]);
  assert.deepEqual(after(table(["", ".#"]), pick(1), tap(1, 1)).state.aim, [0, 1]);
});

test("where taps aim, only a second on the same square places, and another pick drops the first", () => {
  const aiming = table([], undefined, false);
  assert.equal(after(aiming, pick(0), tap(3, 3), tap(3, 4)).move, undefined);
  assert.deepEqual(after(aiming, pick(0), tap(3, 3), tap(3, 3)).move, [0, 3, 2]);
  assert.equal(after(aiming, pick(0), tap(3, 3), pick(1), tap(3, 3)).move, undefined);
});

test("a drag snaps within one square, and otherwise sends the piece back unpicked", () => {
  const corner = table(["####", "####", "####", "####"]);
  assert.deepEqual(after(corner, lift(1), drag([3, 3.2]), DROP).move, [1, 3, 4]);
  for (const ending of [
    [drag([1, 1]), DROP],
    [drag([5, 5]), CANCEL],
    [drag([5, 5]), drag(null), DROP],
    [drag([5, 5]), ESCAPE],
  ]) {
    const { state, move } = after(corner, lift(1), ...ending);
    assert.deepEqual([state, move], [AT_REST, undefined]);
  }
});

test("a drag takes no other pick, tap or key", () => {
  const dragging = after(table(), lift(0), drag([4, 4])).state;
  for (const input of [pick(1), keyPick(1), tap(0, 1), nudge(1, 0), PLACE]) {
    assert.deepEqual(stepControls(dragging, input, table()), { state: dragging });
  }
});

test("keys aim at the free spot nearest the centre and keep the piece on the board", () => {
  assert.deepEqual(after(table(["", "", "", "...#"]), keyPick(1)).state.aim, [3, 4]);
  assert.deepEqual(after(table(), keyPick(0), ...Array(9).fill(nudge(1, 1)), PLACE).move, [0, 7, 5]);
});

test("nothing is placed unseen", () => {
  const { state, move } = after(table(), pick(0), PLACE);
  assert.deepEqual([state.aim, move], [[3, 2], undefined]);
});

test("escape puts a piece back before it pauses, except where taps aim", () => {
  assert.deepEqual(after(table(), pick(0), ESCAPE).state, AT_REST);
  assert.ok(after(table(), pick(0), ESCAPE, ESCAPE).state.paused);
  assert.ok(after(table([], undefined, false), pick(0), ESCAPE).state.paused);
});

test("no run of inputs changes its arguments, moves while paused, or makes an illegal move", () => {
  const below = seeded(1);
  const square = () => [below(8), below(8)];
  const inputs = [
    ...[pick, keyPick, lift].map((make) => () => make(below(3))),
    ...[tap, tap, click].map((make) => () => make(...square())),
    () =>
      drag(
        square().map((n) => n + below(10) / 10 - 1),
        Boolean(below(2)),
      ),
    () => nudge(below(3) - 1, below(3) - 1),
    () => ({ type: "hover", square: below(4) ? square() : null }),
    ...[DROP, CANCEL, PLACE, ESCAPE, PAUSE].map((input) => () => input),
  ];
  let moves = 0;
  for (const on of [true, false].map((once) => table(SCATTERED, ["##/#.", "###/###/###", "#####"], once))) {
    let state = AT_REST;
    for (let count = 0; count < 20_000; count++) {
      const step = stepControls(Object.freeze(state), inputs[below(inputs.length)](), Object.freeze(on));
      if (step.move) {
        const [slot, ...spot] = step.move;
        assert.ok(!state.paused && slot === state.picked && fits(on.rows, on.tray[slot], ...spot));
        moves++;
      }
      state = step.state;
    }
  }
  assert.ok(moves > 100);
});
