// The Trophies tab: the streak, a cup for each month, the trophies with their progress, and the looks.
/** @import { Visit } from "../../platform/router.js" */
/** @import { Trophy } from "./trophies.js" */
import { medalName } from "../../board/draw/medal.js";
import { localToday } from "../../core/dates.js";
import { dateWords } from "../../platform/text/formats.js";
import { facts, number, t, tn } from "../../platform/text/translate.js";
import { h, icon } from "../../platform/ui/dom.js";
import { section, showPage } from "../../platform/ui/page.js";
import { pictogram } from "../../platform/ui/pictograms.js";
import { reloadOnChange } from "../../profile/keeping-up.js";
import { playerSwitch } from "../../profile/players/choosing.js";
import { screenPlayer } from "../../profile/players/switching.js";
import { drawWeek, everyMark, MOST_RESTS, restNews, streakDetails } from "../daily/feature.js";
import { takeUntold } from "./announcing.js";
import { lookPicker } from "./looks.js";
import { measuresNow, measuresOf, medalsBy } from "./measures.js";
import { drawBadge, looksEarned, MONTH_CUPS, trophiesFor } from "./trophies.js";

/** The tab's two halves. @param {"trophies" | "stats"} here */
export function halves(here) {
  const links = Object.entries({ trophies: t("Trophies"), stats: t("Statistics") }).map(([name, label]) =>
    h("a", { href: `#/${name}`, "aria-current": name === here && "page" }, label),
  );
  return h("nav", { class: "halves", "aria-label": t("Trophies") }, ...links);
}

/** @param {string} player */
function streakCard(player) {
  const streak = streakDetails(player);
  const { length, rests } = streak;
  const moons = Array.from({ length: MOST_RESTS }, (_, index) =>
    h("i", { "data-held": index < rests }, pictogram("moon")),
  );
  const held = tn("{count} rest day held", "{count} rest days held", rests);
  const title = length ? tn("{count}-day streak", "{count}-day streak", length) : t("No streak right now");
  const about = length ? restNews({ ...streak, earnedRest: false }) || held : t("Play today's daily to begin one.");
  return h(
    "section",
    { class: "hero daily", "aria-label": t("Streak") },
    h("div", {}, h("h2", {}, title), h("p", {}, about)),
    h("span", { class: "rests", role: "img", "aria-label": held, title: held }, ...moons),
    drawWeek(player, localToday()),
  );
}

/** This month, and every earlier one that earned a cup. @param {string} player */
function monthCups(player) {
  const now = localToday().slice(0, 7);
  const counts = new Map([[now, 0], ...medalsBy(everyMark(player), (date) => date.slice(0, 7))]);
  const cups = [...counts]
    .sort(([one], [other]) => other.localeCompare(one))
    .flatMap(([month, count]) => {
      const [metal] = MONTH_CUPS.find(([, needed]) => count >= needed) ?? [];
      const [, next] = MONTH_CUPS.filter(([, needed]) => count < needed).pop() ?? [];
      if (!metal && month !== now) return [];
      const medals =
        month === now && next
          ? t("{count} of {needed} medals", { count, needed: next })
          : tn("{count} medal", "{count} medals", count);
      const cup = h("i", { class: "medal", "data-medal": metal }, icon("trophies"));
      const words = [
        h("b", {}, dateWords(`${month}-01`, "month")),
        h("span", { class: "muted" }, facts(metal && medalName(metal), medals)),
      ];
      return h(
        "li",
        { "data-trophy": `month-${month}`, "data-earned": Boolean(metal) },
        h("a", { href: `#/calendar/${month}` }, cup, ...words),
      );
    });
  return section(t("A cup for each month"), h("ul", { class: "cups" }, ...cups));
}

/** @param {Trophy} trophy @param {boolean} isNew */
function trophyCard(trophy, isNew) {
  const { id, name, task, address, needed, reached, earned } = trophy;
  const progress = earned
    ? h("span", { class: isNew ? "badge" : "unseen" }, isNew ? t("New") : t("Earned"))
    : h("span", { class: "towards" }, h("i", { "--share": reached / needed }), `${number(reached)}/${number(needed)}`);
  const link = h(
    "a",
    { class: "card", href: address },
    drawBadge(trophy),
    h("b", {}, name),
    h("span", { class: "muted" }, task),
    progress,
  );
  return h("li", { "data-trophy": id, "data-earned": earned }, link);
}

/** @param {Visit} visit */
export async function showTrophies(visit) {
  const player = screenPlayer(visit);
  const measures = await measuresOf(player);
  if (visit.signal.aborted) return;
  const trophies = trophiesFor(measures);
  const earned = trophies.filter((trophy) => trophy.earned).map(({ id }) => id);
  const untold = takeUntold([...earned, ...looksEarned(measures)]);
  // What has been earned comes first, and then what is nearest.
  const ordered = trophies.sort((one, other) => other.reached / other.needed - one.reached / one.needed);
  showPage(
    visit.root,
    t("Trophies"),
    "#/",
    playerSwitch(visit),
    halves("trophies"),
    streakCard(player),
    h("h2", {}, t("{count} of {total} trophies", { count: earned.length, total: trophies.length })),
    h("ul", { class: "cabinet" }, ...ordered.map((trophy) => trophyCard(trophy, untold.includes(trophy.id)))),
    monthCups(player),
    h("div", { class: "card" }, lookPicker(player)),
  );
  reloadOnChange(visit, () => measuresNow(player));
}
