// The one screen where people compare their dailies: this device's players, the senders of links, and a group.
/** @import { Visit } from "../../router.js" */
/** @import { Member } from "../../storage/kinds/members.js" */
/** @import { Receipt } from "./receiving.js" */
import { codeOf } from "../../api.js";
import { dailyPhase, isDate, localToday } from "../../rules/dates.js";
import { playLink } from "../../screens/game-cards.js";
import { shareDaily } from "../../screens/sharing.js";
import { SITE } from "../../site.js";
import { DAILIES, dailyId } from "../../storage/game-ids.js";
import { BESTS, loadBest } from "../../storage/kinds/bests.js";
import { everyMember, MEMBERS, updateMember } from "../../storage/kinds/members.js";
import { currentPlayer } from "../../storage/kinds/players.js";
import { dateWords } from "../../text/formats.js";
import { t } from "../../text/translate.js";
import { button, fill, h, linkButton } from "../../ui/dom.js";
import { reporting, showDeadEnd, showPage, statusLine } from "../../ui/page.js";
import { inviteButton, membersMenu } from "../groups/manage.js";
import { dropReplacedMemberships } from "../groups/memberships.js";
import { memberPicker, removedSection, showStart } from "../groups/screen.js";
import { TableCard } from "./card.js";
import { claimOffer, senderLines } from "./managing.js";
import { askForChat, takeIn } from "./receiving.js";
import { firstMembership } from "./standing.js";

/** @param {string} date the one in view */
function playButton(date) {
  if (date === localToday()) return playLink(t("Play today's daily"), "#/daily");
  return playLink(t("Play {date}", { date: dateWords(date) }), `#/daily/${date}`);
}

/** A paste anywhere on the screen works, and the button is for phones. @param {Visit} visit @param {HTMLElement} status */
function pasteButton({ signal, reload, remember, memory }, status) {
  const received = (/** @type {Receipt} */ { words, date, senders }) => {
    remember({ asked: { view: "day", date }, receipt: words, pasted: senders });
    reload();
  };
  const onpaste = (/** @type {ClipboardEvent} */ { clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && !document.querySelector("dialog"))
      reporting(status, () => takeIn(text).then((receipt) => receipt && received(receipt)));
  };
  document.addEventListener("paste", onpaste, { signal });
  // Once the line is in the page, so that it is spoken.
  const { receipt = "" } = memory;
  queueMicrotask(() => status.append(receipt));
  remember({ receipt: undefined });
  return button(t("Paste results"), () => askForChat(received));
}

/** @param {Visit} visit @param {string | null} date @param {Member | undefined} member */
function showTables(visit, date, member) {
  const { root, reload, signal } = visit;
  const player = member?.player ?? currentPlayer().id;
  const [status, play, sharing] = [statusLine(), h("div", { class: "stack" }), h("span", { class: "inline" })];
  const [senders, members] = [h("ul", { class: "list" }), h("div", { class: "stack" })];
  const sendersMenu = h("details", { class: "card" }, h("summary", {}, t("People from links")), senders);
  const membersFold = h("details", { class: "card", hidden: true }, h("summary", {}, t("Members")), members);
  const about = h("p", { class: "muted" });
  const isNewcomer = visit.memory.arrived && !BESTS.ids(player, DAILIES).length;
  const welcome = t(
    "Someone has sent you their score in Block Fit, a free puzzle. Play the same thirty pieces, and compare.",
  );
  /** @type {TableCard} */
  const card = new TableCard(visit, date, {
    player,
    member,
    drawn(shown, rivals, standing) {
      const { record } = loadBest(player, dailyId(shown));
      fill(play, playButton(shown));
      fill(sharing, record && button(t("Share mine"), () => shareDaily(shown, player)));
      fill(senders, ...senderLines(rivals, () => card.refresh()));
      sendersMenu.hidden = !senders.childElementCount;
      const how = t("Share your daily in a chat. Whoever opens or pastes the link gets it in their own table.");
      fill(
        about,
        sendersMenu.hidden ? !member && how : t("A link proves that a game follows the rules, but not who played it."),
      );
      if (!member || !standing) return;
      if (standing.name !== member.name) updateMember(member, () => ({ name: standing.name }));
      fill(members, ...membersMenu(member, standing, reload));
      membersFold.hidden = false;
    },
    async refused(error) {
      if (!member || codeOf(error) !== "not-a-member") return;
      await dropReplacedMemberships();
      if (signal.aborted) return;
      if (!MEMBERS.read(member.player, member.id)) return reload();
      invite?.remove();
      membersFold.replaceWith(removedSection(member, reload));
    },
  });
  const invite = member && inviteButton(member, status);
  const memberships = member ? everyMember() : [];
  showPage(
    root,
    member?.groupName ?? t("Table"),
    "#/",
    member && memberships.length > 1 && memberPicker(memberships, member),
    isNewcomer && h("p", {}, welcome),
    card.element,
    play,
    h("div", { class: "row table-tools" }, sharing, pasteButton(visit, status), invite),
    status,
    claimOffer(visit.memory.pasted ?? [], reload),
    about,
    sendersMenu,
    membersFold,
    SITE.groups && !member && linkButton(t("Start or join a group"), "#/group/new", "link"),
  );
  card.refresh();
}

/** The current player's membership, or else anyone's. */
function likeliestMember() {
  return SITE.groups ? (everyMember(currentPlayer().id)[0] ?? everyMember()[0]) : undefined;
}

/** @param {Visit} visit */
export function showTable(visit) {
  const [, date] = visit.path;
  if (date && (!isDate(date) || dailyPhase(date) === "future")) {
    return showDeadEnd(visit.root, t("Table"), t("There is no table for that date."), t("Today"), "#/table");
  }
  showTables(visit, date ?? null, firstMembership(currentPlayer().id));
}

/** @param {Visit} visit */
export function showGroup(visit) {
  const [, wanted] = visit.path;
  const member = everyMember().find(({ id }) => id === wanted) ?? likeliestMember();
  if (member && wanted !== "new") showTables(visit, null, member);
  else showStart(visit);
}
