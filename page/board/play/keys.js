// Turns keys into inputs for the controls.
/** @import { Spot } from "../../core/board.js" */
/** @import { PlayScreen } from "./screen.js" */

/** @type {Record<string, Spot>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowLeft: [0, -1], ArrowDown: [1, 0], ArrowRight: [0, 1] };
/** @type {Record<string, Spot>} */
const LETTER_ARROWS = { W: [-1, 0], A: [0, -1], S: [1, 0], D: [0, 1] };

/** @param {PlayScreen} screen @param {KeyboardEvent} event @returns {boolean} whether the game used it */
function useKey(screen, { key, code, repeat, target }) {
  const { shortcuts } = screen.host.settings();
  const picked = screen.controls.picked !== null;
  const onBoard = target === screen.board.element;
  if (key === "Escape") {
    if (!repeat) screen.escape();
    return true;
  }
  if (screen.session.game.over && !onBoard) return false;
  if (key === "Enter" || key === " ") {
    // The click that picked the piece has left the focus in the tray, or nowhere.
    const isAimed = screen.aimedByMouse && screen.controls.aim && !screen.controls.paused;
    const places = onBoard || Boolean(isAimed && !(/** @type {Element} */ (target).matches("a, button:not(.slot)")));
    if (places && !repeat) screen.send({ type: "place" }, "key");
    return places;
  }
  // By position first, so that W, A, S, D stay a cluster and the digits need no Shift on AZERTY.
  const letter = key.length === 1 ? key.toUpperCase() : "";
  const by = ARROWS[key] ?? (shortcuts && (LETTER_ARROWS[code.replace("Key", "")] ?? LETTER_ARROWS[letter]));
  const digit = /^(?:Digit|Numpad)([123])$/.exec(code)?.[1] ?? /^[123]$/.exec(key)?.[0];
  // With Num Lock off, the pad's 2 is also an arrow: it aims once a piece is picked.
  if (by && picked) screen.send({ type: "nudge", by }, "key");
  else if (digit && shortcuts) screen.send({ type: "key-pick", slot: Number(digit) - 1 }, "key");
  else if (by && onBoard) screen.board.moveCursor(by);
  else if (letter === "H" && shortcuts && !repeat) screen.hint();
  else return false;
  return true;
}

/** @param {PlayScreen} screen @param {AbortSignal} signal */
export function watchKeys(screen, signal) {
  let spaceUsed = false;

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select")))
      return;
    // Held down, these would go on to press whatever gets the focus next.
    if (event.repeat && (key === "Enter" || key === " ")) return event.preventDefault();
    if (document.querySelector("dialog[open]")) return;
    const used = useKey(screen, event);
    if (used) event.preventDefault();
    if (key === " ") spaceUsed = used;
  }

  /** Firefox presses the newly focused button when Space comes up. @param {KeyboardEvent} event */
  function onKeyUp(event) {
    if (event.key !== " " || !spaceUsed) return;
    spaceUsed = false;
    event.preventDefault();
  }

  addEventListener("keydown", onKeyDown, { signal });
  addEventListener("keyup", onKeyUp, { signal });
}
