// Who is playing. A device with one player never asks.
/** @import { Visit } from "../../platform/router.js" */
import { later } from "../../platform/loading.js";
import { go } from "../../platform/router.js";
import { t } from "../../platform/text/translate.js";
import { h, icon } from "../../platform/ui/dom.js";
import { applySettings } from "../theme.js";
import { currentPlayer, findPlayer, players, switchTo } from "./players.js";

const MANAGE = Symbol();

/** Whether someone has just said who they are, and has not begun a game since. */
let introduced = false;

/** @param {string} player */
export function becomePlayer(player) {
  switchTo(player);
  applySettings();
  introduced = false;
}

function everyoneAsAnswers() {
  return players().map(({ id, label }) => ({ label, value: id }));
}

/** @template T @param {{label: string, value: T}[]} answers */
async function askWhich(answers) {
  return (await later(() => import("../../platform/ui/dialogs.js"))).choose(t("Who is playing?"), null, answers);
}

/** @returns {Promise<string | undefined>} undefined if nobody was chosen */
export async function askWhoPlays() {
  const answers = everyoneAsAnswers();
  return answers.length > 1 ? askWhich(answers) : answers[0].value;
}

/** The player of the game that a visit opens, if that is known without asking. @param {Visit} visit */
export function knownPlayer({ memory }) {
  const everyone = players();
  return findPlayer(memory.player, everyone) ?? (introduced || everyone.length === 1 ? currentPlayer() : null);
}

/** Shows whose screen this is, and switches. Null on a device with one player. @param {Visit} visit */
export function playerSwitch({ reload, remember }) {
  if (players().length < 2) return null;
  const onclick = async () => {
    /** @type {{label: string, value: string | symbol, style?: string}[]} */
    const answers = [...everyoneAsAnswers(), { label: t("Add or change players"), value: MANAGE, style: "link" }];
    const chosen = await askWhich(answers);
    if (chosen === MANAGE) go("#/players");
    if (typeof chosen !== "string") return;
    becomePlayer(chosen);
    introduced = true;
    remember({ player: chosen });
    reload();
  };
  const { label } = currentPlayer();
  const attributes = {
    type: "button",
    class: "button who",
    "aria-label": t("Player: {name}", { name: label }),
    onclick,
  };
  return h("button", attributes, h("bdi", {}, label), icon("down"));
}

/** For a screen that shows one player's things: Back and a reload bring it back as that player's. @param {Visit} visit */
export function screenPlayer({ memory, remember }) {
  const player = findPlayer(memory.player) ?? currentPlayer();
  switchTo(player.id);
  applySettings();
  remember({ player: player.id });
  return player.id;
}
