// The Family tab, where people compare their dailies: this device's players, the senders of links, and a group.
/** @import { Visit } from "../../../platform/router.js" */
/** @import { Member } from "../groups/members.js" */
/** @import { Receipt } from "../sharing/receiving.js" */
import { dailyId } from "../../../core/dailies.js";
import { dailyPhase, isDate, localToday } from "../../../core/dates.js";
import { codeOf } from "../../../platform/api.js";
import { SITE } from "../../../platform/site.js";
import { archivedScores } from "../../../platform/storage/archive/history.js";
import { dateWords } from "../../../platform/text/formats.js";
import { t } from "../../../platform/text/translate.js";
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
import { shareDaily } from "../sharing/message.js";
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
    h("nav", { class: "menu", "aria-label": t("People") }, ...links),
    h("p", { class: "muted" }, t("A link proves that a game follows the rules, but not who played it.")),
    !everyone.some(({ strength }) => strength) && computerOffer(changed),
  ];
}

/** @param {Visit} visit @param {string | null} date @param {Circle} circle */
async function showTables(visit, date, circle) {
  const { root, reload, signal, memory } = visit;
  const { player, member } = circle;
  const [status, actions] = [statusLine(), h("div", { class: "row table-tools" })];
  const [people, members] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const peopleFold = h("details", { class: "card" }, h("summary", {}, t("People")), people);
  const membersFold = h("details", { class: "card", hidden: true }, h("summary", {}, t("Members")), members);
  // Only while it is open, so that the table comes sooner.
  const drawPeople = () => peopleFold.open && fill(people, ...peopleSections(circle, reload));
  peopleFold.addEventListener("toggle", drawPeople);
  /** @type {TableCard} */
  const card = new TableCard(visit, circle, date, {
    drawn(shown, rivals) {
      const { record } = loadBest(player, dailyId(shown));
      fill(actions, ...playButtons(player, shown), record && button(t("Share mine"), () => shareDaily(shown, player)));
      peopleFold.hidden = !rivals.everyone.some((rival) => rival.player !== player || isMergedByHand(rival));
      drawPeople();
      const { standing } = circle;
      if (!member || !standing) return;
      if (standing.name !== member.name) updateMember(member, () => ({ name: standing.name }));
      fill(members, ...membersMenu(member, standing, reload));
      membersFold.hidden = false;
    },
    async refused(error) {
      if (!member || codeOf(error) !== "not-a-member") return;
      circle.forgetGroup();
      await dropReplacedMemberships();
      if (signal.aborted) return;
      if (!MEMBERS.read(member.player, member.id)) return reload();
      invite.remove();
      membersFold.replaceWith(await removedSection(member, reload));
    },
  });
  const invite = member ? inviteButton(member, status) : invitationButton(player, t("Invite"));
  const memberships = member ? everyMember() : [];
  const { everyone } = circle.rivals;
  const isAlone = !member && everyone.length < 2;
  const hasTable = !isAlone || date || memory.asked || everyMark(player).size;
  const tools = h("div", { class: "row table-tools quiet" }, !isAlone && invite, pasteButton(visit, status));
  showPage(
    root,
    member?.groupName ?? t("Family"),
    "#/",
    memberships.length > 1 && member ? memberPicker(memberships, member) : playerSwitch(visit),
    ...(isAlone && !hasTable ? [] : [card.element, actions]),
    ...(isAlone ? setUpSections(player) : []),
    tools,
    status,
    claimOffer(memory.pasted ?? [], reload),
    isAlone && computerOffer(reload),
    hasTable && peopleFold,
    membersFold,
    SITE.groups && !member && linkButton(t("Start or join a group"), "#/group/new", "link"),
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
  becomePlayer(member.player);
  return showTables(visit, null, new Circle(member.player, member));
}
