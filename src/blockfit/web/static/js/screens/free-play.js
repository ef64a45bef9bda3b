/** @import { Visit } from "../main.js" */
import { PlayScreen } from "../play/screen.js";
import { Session } from "../play/session.js";
import { isSeed } from "../rules/dealing.js";
import { SITE } from "../site.js";
import { confirmed, notify } from "../ui/messages.js";
import { counted } from "../ui/words.js";

/** @param {Visit} visit */
export async function showFreePlay({ root, path, query, signal }) {
  const rules = SITE.rulesets[path[0]];
  const session = new Session(rules.id, rules, { mode: "free" });
  const screen = new PlayScreen(root, session, { title: rules.title, back: "#/" }, signal);
  const seed = query.get("seed");
  if (seed === null) return;
  // The link has done its work: a reload or Back must not deal it again.
  history.replaceState(null, "", `#/${rules.id}`);
  if (!isSeed(seed)) return notify("That link's seed is not valid: a seed is 1 to 64 printable characters.");
  const { game } = session;
  if (seed === game.origin.seed) return;
  const warning = `Your unfinished game, at ${counted(game.score, "point")}, would end.`;
  if (game.underWay && !(await confirmed("Open the shared deal?", warning, "Open the deal", "Keep my game"))) return;
  session.restart({ seed, replayed: true });
  screen.reset();
}
