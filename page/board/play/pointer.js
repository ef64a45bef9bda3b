// Turns mouse, pen and finger events into inputs for the controls.
/** @import { Spot } from "../../core/board.js" */
/** @import { PlayScreen } from "./screen.js" */
import { isShielded, isTwin } from "../../platform/ui/twins.js";

const DRAG_THRESHOLD = 8;
const ECHO_MS = 500;

/** @typedef {{id: number, x: number, y: number, slot: number | null, square: Spot | null, moved: boolean, shielded: boolean}} Press */

/** @param {DOMRect} box @param {{clientX: number, clientY: number}} point */
function isInside(box, { clientX, clientY }) {
  return clientX >= box.left && clientX < box.right && clientY >= box.top && clientY < box.bottom;
}

/** @param {PlayScreen} screen @param {AbortSignal} signal */
export function watchPointer(screen, signal) {
  const { board, tray, floater } = screen;
  /** @type {Press | null} */
  let press = null;
  /** @type {PointerEvent | null} */
  let mouse = null;
  let handledAt = -ECHO_MS;

  /** @type {(event: PointerEvent) => void} */
  let dragTo = () => {};

  /** Measures and paints all that a drag needs, so that its moves read no layout. @param {number} slot @param {boolean} byFinger */
  function prepareDrag(slot, byFinger) {
    const piece = screen.session.game.tray[slot];
    if (!piece) return;
    const [box, trayBox, slotBox, resting] = [
      board.element,
      tray.element,
      tray.slots[slot],
      tray.pictures[slot].element,
    ].map((element) => element.getBoundingClientRect());
    const unit = box.width / board.rules.size;
    // Above the finger, but never so far that the finger must enter the tray or leave the screen to reach the last row.
    const roomBelow = (trayBox.top > box.bottom ? trayBox.top : innerHeight) - box.bottom;
    const [down, across] = byFinger
      ? [piece.height * unit + Math.max(18, Math.min(44, roomBelow - 8)), (piece.width * unit) / 2]
      : piece.middle.map((squares) => (squares + 0.5) * unit);
    board.prepare(piece);
    floater.prepare(piece, unit, resting);
    dragTo = (event) => {
      const [left, top] = [event.clientX - across, event.clientY - down];
      /** @type {Spot} */
      const corner = [(top - box.top) / unit, (left - box.left) / unit];
      floater.moveTo(left, top);
      // A piece whose finger is in its own slot is being put back, even if it hangs over the board.
      screen.send({ type: "drag", corner: isInside(slotBox, event) ? null : corner, snap: !isInside(trayBox, event) });
    };
  }

  function abandon() {
    press = null;
    screen.send({ type: "cancel" });
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    handledAt = -ECHO_MS;
    // The same pointer going down again means that its release was never reported.
    if (press?.id === event.pointerId) abandon();
    if (press || event.button !== 0 || event.ctrlKey) return;
    // A drag is no twin, so it may start through the shield.
    const shielded = isShielded(event);
    const slot = tray.slotOf(shielded ? document.elementsFromPoint(event.clientX, event.clientY)[1] : event.target);
    const square = board.element.contains(/** @type {Node} */ (event.target)) ? board.squareAt(event) : null;
    if (slot === null && !square) return;
    press = { id: event.pointerId, x: event.clientX, y: event.clientY, slot, square, moved: false, shielded };
    if (slot === null) return;
    if (shielded) tray.slots[slot].setPointerCapture(event.pointerId);
    prepareDrag(slot, event.pointerType === "touch");
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (press?.id === event.pointerId) {
      if (!press.moved && Math.hypot(event.clientX - press.x, event.clientY - press.y) >= DRAG_THRESHOLD) {
        press.moved = true;
        if (press.slot !== null) screen.send({ type: "lift", slot: press.slot });
      }
      if (screen.controls.dragging) return dragTo(event);
    }
    if (event.pointerType !== "mouse" || screen.controls.dragging) return;
    // Browsers repeat the last position after a layout change; that must not undo aiming by key.
    if (mouse?.clientX === event.clientX && mouse.clientY === event.clientY) return;
    const wasOnBoard = mouse && board.squareAt(mouse);
    mouse = event;
    const square = board.squareAt(event);
    if (square || wasOnBoard) screen.send({ type: "hover", square });
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    if (press?.id !== event.pointerId) return;
    const { slot, square, moved, shielded } = press;
    press = null;
    handledAt = event.timeStamp;
    if (shielded && !moved && isTwin(event)) return;
    if (slot !== null) screen.send(moved ? { type: "drop" } : { type: "pick", slot });
    else if (event.pointerType === "mouse") {
      const under = board.squareAt(event);
      if (under && (!moved || String(under) === String(square))) screen.send({ type: "click", square: under });
    } else if (square && !moved) screen.send({ type: "tap", square });
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    // The click that echoes a handled press may land on a panel that the press has just opened.
    const echo = event.detail > 0 && event.timeStamp - handledAt < ECHO_MS;
    if (echo || screen.controls.dragging) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    // What is left comes from a key or a screen reader, or was a click with Ctrl held.
    if (event.ctrlKey || event.button !== 0) return;
    const slot = tray.slotOf(event.target);
    const square = board.squareOf(event.target);
    if (slot !== null) screen.send({ type: "key-pick", slot }, "key");
    else if (square) screen.send({ type: "tap", square });
  }

  function onResize() {
    if (press) abandon();
    else if (mouse && screen.aimedByMouse) screen.send({ type: "hover", square: board.squareAt(mouse) });
  }

  addEventListener("pointerdown", onDown, { signal });
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", (event) => event.pointerId === press?.id && abandon(), { signal });
  addEventListener("click", onClick, { signal, capture: true });
  // A long press would open the menu, and cancel the drag that was about to start.
  addEventListener("contextmenu", (event) => press && event.preventDefault(), { signal });
  // Otherwise a drag that is let go in motion is a fling, and the browser spends the next tap on stopping that.
  tray.element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), { passive: false });
  addEventListener("blur", abandon, { signal });
  addEventListener("resize", onResize, { signal });
  document.addEventListener("visibilitychange", abandon, { signal });
}
