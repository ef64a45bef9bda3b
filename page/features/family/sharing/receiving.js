// Takes in result links: one that was opened, or all those in a pasted stretch of chat.
/** @import { Visit } from "../../../platform/router.js" */
/** @import { Best } from "../../../profile/games/bests.js" */
/** @import { SharedResult } from "./links.js" */
import { dailyId } from "../../../core/dailies.js";
import { localToday } from "../../../core/dates.js";
import { demand } from "../../../core/refusal.js";
import { findLinksLoading } from "../../../platform/links/reading.js";
import { go, redirect } from "../../../platform/router.js";
import { loadHistory } from "../../../platform/storage/archive/history.js";
import { archiveOldEntries } from "../../../platform/storage/archive/writing.js";
import { merged, mergeInto } from "../../../platform/storage/kinds.js";
import { causeOf } from "../../../platform/text/causes.js";
import { dateWords } from "../../../platform/text/formats.js";
import { sentences, t, tn } from "../../../platform/text/translate.js";
import { closeDialogs, openDialog } from "../../../platform/ui/dialogs.js";
import { button, h, linkButton } from "../../../platform/ui/dom.js";
import { reporting, showDeadEnd, statusLine } from "../../../platform/ui/page.js";
import { BESTS, loadBest } from "../../../profile/games/bests.js";
import { playLink } from "../../../profile/games/cards.js";
import { currentPlayer } from "../../../profile/players/current.js";
import { players } from "../../../profile/players/players.js";
import { changeSettings } from "../../../profile/players/settings.js";
import { beatWords, showChallenge, targetOf } from "../../free/feature.js";
import { Circle } from "../table/circle.js";
import { COMPUTER, findRivals } from "../table/people.js";
import { TRIES, toldByLink } from "../table/tries.js";
import { everySender, findSender, MAX_SENDERS, noteSender } from "./senders.js";
import { asOwnBest } from "./shared-games.js";
import { keepShared, SHARED_RESULTS, sharedDay, sharedGame } from "./shared-results.js";

/** @typedef {{words: string, date: string, senders: string[]}} Receipt what to tell the player, the newest date that came, and from whom */

/** So many links at once are moved on to the archive as they come, so that years of chat need no room in localStorage. */
const BATCH = 500;

/** A link of one's own may hold a daily that this device has not seen. @param {string} player @param {SharedResult} result */
function keepOwn(player, result) {
  const id = dailyId(result.date);
  const ours = merged(BESTS, null, loadBest(player, id), id);
  const best = merged(
    BESTS,
    ours,
    /** @type {Best} */ (asOwnBest(player, result.date, sharedGame(result), result.finished).entry),
    id,
  );
  const isNews =
    best.score > ours.score || (best.ranked?.score ?? 0) > (ours.ranked?.score ?? 0) || best.onTime !== ours.onTime;
  const told = toldByLink(player, result.date, result.game.score, result.count);
  if (!result.late) mergeInto(TRIES, player, result.date, told.entry);
  if (isNews) BESTS.write(player, id, best);
  return isNews;
}

/** @param {SharedResult} result @returns {boolean} whether it was news */
function keep(result) {
  demand(result.sender !== COMPUTER);
  const owners = players().filter(({ identities }) => identities?.includes(result.sender));
  if (owners.length === 1 && !result.game.assisted) return keepOwn(owners[0].id, result);
  const hasPlace = findSender(result.sender) || everySender().size < MAX_SENDERS;
  demand(hasPlace, () => t("The table is full, at {limit} people. Remove someone first.", { limit: MAX_SENDERS }));
  const isNews = keepShared(result);
  const isOutdone = sharedDay(result.date).games.some(
    ([id, score]) => id === result.sender && score > result.game.score,
  );
  noteSender(result, isOutdone);
  return isNews;
}

/** Whoever takes in a link from outside their group wants to see it in their table. @param {SharedResult[]} results */
function showOutsiders(results) {
  const { member, rivals } = new Circle(currentPlayer().id);
  if (member && results.some(({ sender }) => !rivals.byId.get(sender)?.member)) changeSettings({ everyone: true });
}

/** What is already known of their dates. @param {SharedResult[]} results */
async function loadYearsOf(results) {
  for (const year of new Set(results.map(({ date }) => date.slice(0, 4)))) {
    await loadHistory({ kinds: [SHARED_RESULTS, BESTS, TRIES], year });
  }
}

/**
 * Keeps every sound result in the text, and throws if there is none. A link of another kind is opened instead, since an
 * installed app has no address bar to paste it in.
 * @param {string} text @returns {Promise<Receipt | null>} null if a link was opened
 */
export async function takeIn(text) {
  const links = await findLinksLoading(text);
  const results = links.flatMap(({ result }) => result ?? []);
  const other = links.filter(({ route, refusal }) => route !== "result" && !refusal).pop();
  if (other && !results.length) {
    go(other.address);
    return null;
  }
  demand(links.length, () => t("There is no result link in that text."));
  const causes = links.flatMap(({ refusal }) => (refusal ? causeOf(refusal) : []));
  await loadYearsOf(results);
  let [added, date] = [0, ""];
  for (const [index, result] of results.entries()) {
    try {
      added += Number(keep(result));
      if (result.date > date) date = result.date;
    } catch (error) {
      causes.push(causeOf(error));
    }
    if (index % BATCH === BATCH - 1) await archiveOldEntries().catch(console.warn);
  }
  const refused =
    causes.length &&
    sentences(tn("{count} link cannot be used.", "{count} links cannot be used.", causes.length), ...new Set(causes));
  demand(date, () => String(refused));
  showOutsiders(results);
  const news = added ? tn("{count} new result.", "{count} new results.", added) : t("Nothing new.");
  return { words: sentences(news, refused), date, senders: [...new Set(results.map(({ sender }) => sender))] };
}

/** @param {Visit} visit @param {SharedResult} result */
export async function openResult(visit, result) {
  const { root, signal } = visit;
  await loadYearsOf([result]);
  if (signal.aborted) return;
  try {
    keep(result);
    showOutsiders([result]);
    const player = currentPlayer().id;
    const sender = findRivals([]).byId.get(result.sender);
    if (!loadBest(player, dailyId(result.date)).score && sender?.player !== player) {
      return showDailyChallenge(visit, result, result.name && (sender?.label ?? result.name));
    }
    // So that neither Back nor a reload brings back someone who has since been removed.
    redirect(`#/table/${result.date}`, { arrived: result.sender });
  } catch (error) {
    const cause = sentences(t("This link cannot be used."), causeOf(error));
    showDeadEnd(root, t("Link"), cause, t("Play today's daily"), "#/daily");
  }
}

/** @param {(receipt: Receipt) => void} received */
export function askForChat(received) {
  const area = h("textarea", { class: "chat", rows: 5, "aria-label": t("Messages"), dir: "auto", spellcheck: "false" });
  const status = statusLine();
  const add = () =>
    reporting(status, async () => {
      const receipt = await takeIn(area.value);
      if (!receipt) return;
      closeDialogs();
      received(receipt);
    });
  const about = t("Copy any number of messages from your chat, and paste them here. Only result links are kept.");
  const content = [h("p", { class: "muted" }, about), area, status, button(t("Add"), add, "primary")];
  openDialog(t("Paste results"), h("div", { class: "stack" }, ...content));
  area.focus();
}

/** @param {Visit} visit @param {SharedResult} result @param {string} name what the sender is called here, if anything */
function showDailyChallenge(visit, { date, game }, name) {
  const target = targetOf(name, game);
  const table = linkButton(t("See the scores"), `#/table/${date}`);
  const rule = t("Fill rows and columns to clear them.");
  if (date >= localToday()) {
    const play = playLink(beatWords(name, game.score), date === localToday() ? "#/daily" : `#/daily/${date}`, {
      target,
    });
    return showChallenge(
      visit,
      name,
      game,
      sentences(t("The same thirty pieces are waiting for you."), rule),
      play,
      table,
    );
  }
  const day = { date: dateWords(date) };
  const anyway = playLink(t("Play {date} anyway", day), `#/daily/${date}`, { target });
  anyway.classList.remove("primary");
  const about = t("That was the daily of {date}, so a try at it now is not ranked. Today's is.", day);
  showChallenge(visit, name, game, about, playLink(t("Play today's daily"), "#/daily"), anyway, table);
}
