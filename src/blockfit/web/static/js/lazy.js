// Everything that play does not need, loaded on demand.
import { SITE } from "./site.js";
import { storedKeys } from "./storage/store.js";
import { h } from "./ui/dom.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/** @template T @param {Promise<T>} module */
async function styled(module) {
  styles ??= new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href: `${SITE.assets}css/pages.css`, onload, onerror }));
  });
  return (await Promise.all([module, styles]))[0];
}

export const lazy = {
  page: () => styled(import("./ui/page.js")),
  result: () => styled(import("./screens/result.js")),
  hint: () => import("./coach/hint.js"),
};

export const LAZY_SCREENS = {
  help: () => styled(import("./screens/help.js")),
  more: () => styled(import("./screens/more.js")),
  stats: () => styled(import("./screens/stats.js")),
  calendar: () => styled(import("./screens/calendar.js")),
  settings: () => styled(import("./screens/settings.js")),
  backup: () => styled(import("./screens/backup.js")),
  ...(SITE.groups && {
    group: () => styled(import("./groups/screen.js")),
    join: () => styled(import("./groups/join.js")),
  }),
  ...(SITE.coach && {
    review: () => styled(import("./coach/review.js")),
    practice: () => styled(import("./coach/practice.js")),
    solver: () => styled(import("./coach/solver.js")),
  }),
};

/** Sends the daily results that a group has not had yet. What cannot go now goes next time. */
export async function sendResults() {
  if (!SITE.groups || !storedKeys("member:").length) return;
  const outbox = await import("./groups/outbox.js").catch(() => null);
  await outbox?.flushOutbox();
}
