// Asks the player to drag four corners onto the board in a picture.

import { ARROWS } from "../../board/play/keys.js";
import { sentences, t } from "../../platform/text/translate.js";
import { openDialog } from "../../platform/ui/dialogs.js";
import { button, h } from "../../platform/ui/dom.js";

/** As shares of the picture, clockwise from the top left. */
const FIRST_CORNERS = [
  [0.25, 0.3],
  [0.75, 0.3],
  [0.75, 0.6],
  [0.25, 0.6],
];
const KEY_STEP = 0.004;

/** However they have been crossed. @param {number[][]} corners */
function clockwise(corners) {
  const [x, y] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);
  const angle = (/** @type {number[]} */ corner) => Math.atan2(corner[1] - y, corner[0] - x);
  return [...corners].sort((one, other) => angle(one) - angle(other));
}

/** @param {HTMLCanvasElement} picture it is put in the dialog @param {string} why @param {(corners: number[]) => void} read */
export function askForCorners(picture, why, read) {
  const corners = FIRST_CORNERS.map((corner) => [...corner]);
  const outline = h("i", { class: "outline" });
  const field = h("div", { class: "corners", "--shape": picture.width / picture.height }, picture, outline);
  const draw = () => {
    const points = clockwise(corners).map(([x, y]) => `${100 * x}% ${100 * y}%`);
    outline.style.clipPath = `polygon(${points})`;
    for (const [index, [x, y]] of corners.entries()) handles[index].style.cssText = `left:${100 * x}%;top:${100 * y}%`;
  };
  const handles = corners.map((corner, index) => {
    const handle = h("button", { type: "button", "aria-label": t("Corner {number}", { number: index + 1 }) });
    const moveBy = (/** @type {number[]} */ by) => {
      for (const axis of [0, 1]) corner[axis] = Math.max(0, Math.min(1, corner[axis] + by[axis]));
      draw();
    };
    let last = [0, 0];
    handle.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      handle.setPointerCapture(pointerId);
      last = [clientX, clientY];
    });
    // By the finger's movement, and not its place, so that it need not cover the corner.
    handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!handle.hasPointerCapture(pointerId)) return;
      moveBy([(clientX - last[0]) / field.clientWidth, (clientY - last[1]) / field.clientHeight]);
      last = [clientX, clientY];
    });
    handle.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      const [down, across] = ARROWS[event.key].map((way) => way * KEY_STEP * (event.shiftKey ? 10 : 1));
      moveBy([across, down]);
      event.preventDefault();
    });
    return handle;
  });
  field.append(...handles);
  draw();
  const done = () => {
    dialog.close();
    read(clockwise(corners).flat());
  };
  const about = h("p", {}, sentences(why, t("Drag the four rings onto the corners of the board.")));
  const dialog = openDialog(t("Mark the board"), about, field, button(t("Read the board"), done, "primary"));
}
