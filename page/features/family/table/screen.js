// The Family tab, where people compare their dailies: this device's players, the senders of links, and a group.
/** @import { Visit } from "../../../platform/router.js" */
/** @import { Member } from "../groups/members.js" */
/** @import { Receipt } from "../sharing/receiving.js" */
/** @import { Rivals } from "./people.js" */
import { dailyId } from "../../../core/dailies.js";
import { dailyPhase, isDate, localToday } from "../../../core/dates.js";
import { codeOf } from "../../../platform/api.js";
import { SITE } from "../../../platform/site.js";
import { archivedScores } from "../../../platform/storage/archive/history.js";
import { dateWords } from "../../../platform/text/formats.js";
import { facts, t } from "../../../platform/text/translate.js";
import { button, fill, h, icon, linkButton } from "../../../platform/ui/dom.js";
import { reporting, showDeadEnd, showPage, statusLine } from "../../../platform/ui/page.js";
import { loadBest } from "../../../profile/games/bests.js";
import { continueWords, playLink } from "../../../profile/games/cards.js";
import { becomePlayer, playerSwitch } from "../../../profile/players/choosing.js";
import { currentPlayer } from "../../../profile/players/current.js";
import { screenPlayer } from "../../../profile/players/switching.js";
import { everyMark } from "../../daily/feature.js";
import { catchUpComputer } from "../computer.js";
import { inviteButton, membersMenu } from "../groups/manage.js";
import { everyMember, MEMBERS, updateMember } from "../groups/members.js";
import { dropReplacedMemberships } from "../groups/memberships.js";
import { memberPicker, removedSection, showStart } from "../groups/screen.js";
import { computerOffer, invitationButton, setUpSections } from "../set-up.js";
import { shareDaily, shareDays, unsharedDates } from "../sharing/message.js";
import { askForChat, takeIn } from "../sharing/receiving.js";
import { TableCard } from "./card.js";
import { Circle, firstMembership } from "./circle.js";
import { avatar, personAddress } from "./drawing.js";
import { claimOffer, isMergedByHand } from "./managing.js";
import { showPerson } from "./person.js";

/** Whoever the table is shown for plays, and is not asked again. @param {string} player @param {string} date the one in view */
function playButtons(player, date) {
  const [id, day] = [dailyId(date), { date: dateWords(date) }];
  const again = continueWords(player, id) || (loadBest(player, id).score ? t("Try again") : "");
  if (date === localToday()) return [playLink(again || t("Play today's daily"), "#/daily", { player })];
  if (date > localToday()) return [playLink(again || t("Play {date}", day), `#/daily/${date}`, { player })];
  const anyway = playLink(t("Play {date} anyway", day), `#/daily/${date}`, { player });
  anyway.classList.remove("primary");
  const about = t("That was the daily of {date}, so a try at it now is not ranked. Today's is.", day);
  return [h("p", { class: "muted" }, about), playLink(t("Play today's daily"), "#/daily", { player }), anyway];
}

/** A paste anywhere on the screen works, and the button is for phones. @param {Visit} visit @param {HTMLElement} status */
function pasteButton({ signal, reload, remember, memory }, status) {
  const received = (/** @type {Receipt} */ { words, date, senders }) => {
    remember({ asked: { view: "day", date }, receipt: words, pasted: senders });
    reload();
  };
  const onpaste = (/** @type {ClipboardEvent} */ { clipboardData, target }) => {
    const text = clipboardData?.getData("text");
    if (!text || document.querySelector("dialog") || target instanceof HTMLInputElement) return;
    reporting(status, () => takeIn(text).then((receipt) => receipt && received(receipt)));
  };
  document.addEventListener("paste", onpaste, { signal });
  // Once the line is in the page, so that it is spoken.
  const { receipt = "" } = memory;
  queueMicrotask(() => status.append(receipt));
  remember({ receipt: undefined });
  return button(t("Paste results"), () => askForChat(received));
}

/** Relatives who compare by link lack the days that were never sent to them. @param {Circle} circle @param {Rivals} rivals */
function unsharedOffer({ player }, { everyone }) {
  const byLink = everyone.some((rival) => !rival.player && !rival.member && !rival.strength);
  const dates = byLink ? unsharedDates(player) : [];
  if (!dates.some((date) => date < localToday())) return null;
  const words = t("Not shared yet, so only your table has them: {dates}", {
    dates: facts(...dates.map((date) => dateWords(date))),
  });
  return h(
    "div",
    { class: "card stack" },
    h("p", {}, words),
    button(t("Send them in one message"), () => shareDays(dates, player)),
  );
}

/** A way to everyone's page, also for those who are not in the table in view. @param {Circle} circle @param {() => void} changed */
function peopleSections(circle, changed) {
  const { everyone } = circle.rivals;
  const links = everyone
    .filter((rival) => rival.player !== circle.player || isMergedByHand(rival))
    .sort((one, other) => one.label.localeCompare(other.label))
    .map((rival) =>
      h("a", { href: personAddress(rival, circle) }, avatar(rival), h("bdi", {}, rival.label), icon("right")),
    );
  return [
    links.length && h("nav", { class: "menu", "aria-label": t("People") }, ...links),
    links.length &&
      h("p", { class: "muted" }, t("A link proves that a game follows the rules, but not who played it.")),
    (everyone.length > 1 || circle.member) && !everyone.some(({ strength }) => strength) && computerOffer(changed),
  ];
}

/** @param {Visit} visit @param {string | null} date @param {Circle} circle */
async function showTables(visit, date, circle) {
  const { root, reload, signal, memory } = visit;
  const { player, member } = circle;
  const [status, actions] = [statusLine(), h("div", { class: "row table-tools" })];
  const [people, members] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const unshared = h("div", { hidden: true });
  const isAlone = !member && circle.rivals.everyone.length < 2;
  const invite = member ? inviteButton(member, status) : invitationButton(player, t("Invite"));
  const tools = h("div", { class: "row table-tools" }, !isAlone && invite, pasteButton(visit, status));
  const start =
    SITE.groups &&
    !member &&
    linkButton(SITE.joinOnly ? t("Join a group") : t("Start or join a group"), "#/group/new", "link");
  const peopleFold = h(
    "details",
    { class: "card people", open: memory.people ?? isAlone },
    h("summary", {}, t("People")),
    h("div", { class: "stack" }, tools, people, members, start),
  );
  // Only while it is open, so that the table comes sooner.
  const drawPeople = () => peopleFold.open && fill(people, ...peopleSections(circle, reload));
  peopleFold.addEventListener("toggle", () => {
    if (!signal.aborted) visit.remember({ people: peopleFold.open });
    drawPeople();
  });
  const notice = h("div", { hidden: true });
  /** @type {TableCard} */
  const card = new TableCard(visit, circle, date, {
    drawn(shown, rivals) {
      const { record } = loadBest(player, dailyId(shown));
      fill(
        actions,
        ...playButtons(player, shown),
        record && button(t("Share mine"), () => shareDaily(shown, player), "link"),
      );
      fill(unshared, unsharedOffer(circle, rivals));
      unshared.hidden = !unshared.childElementCount;
      drawPeople();
      const { standing } = circle;
      if (!member || !standing) return;
      if (standing.name !== member.name) updateMember(member, () => ({ name: standing.name }));
      fill(members, h("h2", {}, t("Members")), ...membersMenu(member, standing, reload));
      // Inviting is all that there is to do in a group of one.
      if (standing.members.length < 2 && memory.people === undefined) peopleFold.open = true;
    },
    async refused(error) {
      if (!member || codeOf(error) !== "not-a-member") return;
      await dropReplacedMemberships();
      if (signal.aborted) return;
      if (!MEMBERS.read(member.player, member.id)) return reload();
      invite.remove();
      members.remove();
      fill(notice, await removedSection(member, reload));
      notice.hidden = false;
    },
  });
  const memberships = member ? everyMember() : [];
  const hasTable = !isAlone || date || memory.asked || everyMark(player).size;
  showPage(
    root,
    member?.groupName ?? t("Family"),
    "#/",
    memberships.length > 1 && member ? memberPicker(memberships, member) : playerSwitch(visit),
    notice,
    ...(hasTable ? [card.element, actions, unshared] : []),
    ...(isAlone ? setUpSections(player) : []),
    status,
    isAlone && computerOffer(reload),
    claimOffer(memory.pasted ?? [], circle, reload),
    peopleFold,
  );
  // Before the router moves the focus, so that the screen is laid out once.
  await card.draw();
  card.askGroup();
  // So that All time need not wait for them. It says so itself if they cannot be had.
  setTimeout(() => archivedScores().catch(console.warn));
  catchUpComputer(signal).then((hasPlayed) => (hasPlayed ? card.refresh() : undefined), console.warn);
}

/** @param {Visit} visit */
export function showTable(visit) {
  const [, date] = visit.path;
  if (date === "with") return showPerson(visit);
  if (date && (!isDate(date) || dailyPhase(date) === "future")) {
    return showDeadEnd(visit.root, t("Family"), t("There is no table for that date."), t("Today"), "#/table");
  }
  return showTables(visit, date ?? null, new Circle(screenPlayer(visit)));
}

/** @param {Visit} visit */
export function showGroup(visit) {
  const [, wanted] = visit.path;
  /** @type {Member | undefined} */
  const member =
    everyMember().find(({ id }) => id === wanted) ?? firstMembership(currentPlayer().id) ?? everyMember()[0];
  if (!member || wanted === "new") return showStart(visit);
  if (!visit.memory.player) becomePlayer(member.player);
  const player = screenPlayer(visit);
  return showTables(visit, null, new Circle(player, player === member.player ? member : undefined));
}
