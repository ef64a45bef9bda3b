// One device of a family, with the page's own storage, outbox and tables. It answers each line of JSON with one.
import { createInterface } from "node:readline";
import { pageModule, request } from "./node_page.js";

const state = { now: 0, online: true };
const [RealDate, realFetch] = [Date, fetch];
globalThis.Date = class extends RealDate {
  constructor(...parts) {
    super(...(parts.length ? parts : [state.now]));
  }

  static now() {
    return state.now;
  }
};
globalThis.fetch = (path, options) =>
  state.online ? realFetch(request.url + path, options) : Promise.reject(new Error("offline"));

const { call, codeOf } = await pageModule("platform/api.js");
const { Session } = await pageModule("profile/games/session.js");
const { DAILY } = await pageModule("core/modes.js");
const { RULESETS } = await pageModule("core/rulesets.js");
const { joinAs } = await pageModule("features/family/groups/joining.js");
const { players } = await pageModule("profile/players/players.js");
const { everyMember } = await pageModule("features/family/groups/members.js");
const { addPlayer } = await pageModule("profile/players/roster.js");
const { archiveOldEntries } = await pageModule("platform/storage/archive/writing.js");
const { flushOutbox } = await pageModule("features/family/groups/outbox.js");
const { isRemoved } = await pageModule("features/family/groups/memberships.js");
const { Circle } = await pageModule("features/family/table/circle.js");

const { noteTry } = await pageModule("features/family/table/tries.js");
const { resultOn } = await pageModule("features/family/sharing/message.js");
const { resultAddress } = await pageModule("features/family/sharing/links.js");
const { takeIn } = await pageModule("features/family/sharing/receiving.js");
const { claimResults } = await pageModule("features/family/sharing/shared-games.js");
const { mergePlayers, renamePlayer } = await pageModule("profile/players/roster.js");
const { findUndo, takeBack, undoably } = await pageModule("profile/players/undoing.js");

const playerNamed = (name) => players().find((player) => player.name === name)?.id ?? addPlayer(name);

const STEPS = {
  play({ name, date, moves }) {
    const session = new Session(playerNamed(name), DAILY, RULESETS["block-fit"], { seed: date });
    session.retire = (retired) => noteTry(session.player, retired);
    session.restart();
    for (const move of moves) session.play(move);
  },
  async join({ name, group, id, path, body }) {
    const whoIs = async (candidates) => candidates.find((person) => person.name === name) ?? null;
    const admit = () => call("POST", path, { body });
    return (await joinAs(name, group, { isRemoved, whoIs, admit, memberId: id })).id;
  },
  share({ name, dates }) {
    const results = dates.map((date) => resultOn(date, playerNamed(name)));
    return results.map((result) => `https://example.org/${resultAddress({ ...result, name })}`).join("\n");
  },
  paste: ({ text }) => takeIn(text),
  rename: ({ name, to }) => renamePlayer(playerNamed(name), to),
  async claim({ name, label }) {
    const player = playerNamed(name);
    const { ids } = new Circle(player).rivals.everyone.find((rival) => !rival.player && rival.label.startsWith(label));
    await undoably([player], label, () => claimResults(ids, player));
  },
  async merge({ name, into }) {
    const [from, to] = [name, into].map((each) => players().find((player) => player.name === each));
    await undoably([to.id, from.id], name, () => mergePlayers(from, to, () => async () => 0));
  },
  undo: async ({ name }) => takeBack(playerNamed(name), await findUndo(playerNamed(name))),
  async visit() {
    await archiveOldEntries();
    await flushOutbox();
  },
  async table({ name, view, date }) {
    const circle = new Circle(playerNamed(name), everyMember(playerNamed(name))[0]);
    await circle.load(view, date);
    const refusal = await circle.fetch(view, date).catch(codeOf);
    return (
      refusal ??
      circle
        .rows(view, date)
        .flatMap(({ rival, score, rank, result, firstTries = 0 }) =>
          rank ? [[rival.label, score, rank, firstTries, ...Object.values(result?.count ?? {})]] : [],
        )
    );
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { step, now, online, ...details } = JSON.parse(line);
  Object.assign(state, { now, online });
  console.log(JSON.stringify((await STEPS[step](details)) ?? null));
}
process.exit();
