// Motion that respects the wish for less of it.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element | null} element @param {PropertyIndexedKeyframes} frames @param {number} duration */
export function animate(element, frames, duration, delay = 0) {
  if (reducedMotion.matches) return null;
  return element?.animate(frames, { duration, delay, easing: "ease-out", fill: "backwards" }) ?? null;
}

/** Keeps work out of the frame that answers a move, which is the busiest. @param {() => void} work */
export function inFrameAfterNext(work) {
  requestAnimationFrame(() => requestAnimationFrame(work));
}
