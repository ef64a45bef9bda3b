// The one owner of the address and the history. It shows the screen that the address names, and knows where Back leads.
import { h } from "./ui/dom.js";

/** @typedef {Record<string, any>} Memory what a screen wants back after a reload or Back */
/**
 * @typedef {object} Visit one showing of a screen
 * @property {HTMLElement} root
 * @property {string} address as it was opened
 * @property {string[]} path
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the player leaves
 * @property {Memory} memory
 * @property {(memory: Memory, address?: string) => void} remember adds to the memory, and may rewrite the address
 * @property {() => void} reload
 */
/** @typedef {{depth: number, steps?: number, memory: Memory, scroll?: number, unfolded?: boolean[]}} Place one entry of the history. `steps` counts the entries before it that belong to the same screen */
/** @typedef {(visit: Visit) => unknown} Draw */

// Safari refuses more than a hundred changes of the history in half a minute.
const SCROLL_REST_MS = 400;

/** @type {Place} */
let place = { depth: -1, memory: {} };
/** @type {string | null} */
let address = null;
/** @type {Draw} */
let draw;
/** @type {AbortController | undefined} */
let leaving;
let goingBack = false;

function storePlace() {
  try {
    history.replaceState(place, "", address || null);
  } catch (error) {
    // The screen works on; only a reload will not find it as it is.
    console.warn(error);
  }
}

function storeView() {
  const unfolded = [...document.querySelectorAll("details")].map((details) => details.open);
  if (scrollY === (place.scroll ?? 0) && !unfolded.length) return;
  place = { ...place, scroll: scrollY, unfolded };
  storePlace();
}

/** @param {Place} next @param {boolean} anew whether the focus should move to the screen's heading */
async function show(next, anew = true) {
  leaving?.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  place = next;
  address = location.hash;
  goingBack = false;
  storePlace();
  // A chat may have added its punctuation to the path.
  const [, path = "", search] = /^#?\/?([\w/~-]*[^\W_])?[^?]*\??(.*)$/.exec(address) ?? [];
  // Each visit draws into its own node, so that a slow screen cannot paint over the next one.
  const root = h("div", { class: "screen" });
  document.getElementById("app")?.replaceChildren(root);
  await draw({
    root,
    address,
    path: path.split("/").filter(Boolean),
    query: new URLSearchParams(search),
    signal,
    memory: next.memory,
    remember(memory, rewritten) {
      if (signal.aborted) return;
      place = { ...place, memory: { ...place.memory, ...memory } };
      address = rewritten ?? address;
      storePlace();
    },
    reload() {
      if (signal.aborted) return;
      storeView();
      show(place);
    },
  });
  if (signal.aborted) return;
  for (const [index, details] of root.querySelectorAll("details").entries()) details.open = !!next.unfolded?.[index];
  if (anew && document.activeElement === document.body) root.querySelector("h1")?.focus({ preventScroll: true });
  if (anew || next.scroll) scrollTo(0, next.scroll ?? 0);
  // Only now, because the height of a screen that is still loading says nothing about where the player was.
  let timer = 0;
  const onScroll = () => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || storeView(), SCROLL_REST_MS);
  };
  addEventListener("scroll", onScroll, { signal });
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && storeView(), {
    signal,
  });
}

/** The entry that the browser has just moved to. One without our state is a link that was followed. @returns {Place} */
function currentPlace() {
  if (Number.isInteger(history.state?.depth)) return history.state;
  return { depth: place.depth + Number(location.hash !== address), memory: {} };
}

/** @param {Draw} drawScreen */
export function startRouter(drawScreen) {
  draw = drawScreen;
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => show(currentPlace()));
  show(currentPlace(), false);
}

/** Like following a link. @param {string} to @param {Memory} memory */
export function go(to, memory = {}) {
  storeView();
  history.pushState(null, "", to);
  show({ depth: place.depth + 1, memory });
}

/** Like `go`, within one screen: the browser's Back undoes it, and the screen's own leaves. @param {string} to @param {Memory} memory */
export function stepTo(to, memory = {}) {
  history.pushState(null, "", to);
  show({ depth: place.depth + 1, steps: (place.steps ?? 0) + 1, memory });
}

/** @returns {(() => void) | null} what undoes the `stepTo` that led here, if one did */
export function stepBack() {
  return place.steps ? () => moveBack(1) : null;
}

/** @param {number} entries */
function moveBack(entries) {
  // The browser goes back a moment later, and a second tap meanwhile would overshoot.
  if (!goingBack) history.go(-entries);
  goingBack = true;
}

/** Puts another screen in this one's place, so that Back skips this one. @param {string} to @param {Memory} memory */
export function redirect(to, memory = {}) {
  history.replaceState(null, "", to);
  show({ depth: place.depth, memory });
}

/** To where the player came from. @param {string} parent where to go if they came from outside the game */
export function goBack(parent) {
  const steps = place.steps ?? 0;
  if (place.depth === steps) redirect(parent);
  else moveBack(steps + 1);
}
