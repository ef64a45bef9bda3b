// A whole feature, as it would stand in `page/features/toy/`: a game, a link that leaves a note, and the stored notes.
import { PRACTICE } from "../../core/modes.js";
import { Overlay } from "../../core/overlay.js";
import { demand } from "../../core/refusal.js";
import { RULESETS } from "../../core/rulesets.js";
import { Kind } from "../../platform/storage/kind.js";
import { h } from "../../platform/ui/dom.js";
import { showPage } from "../../platform/ui/page.js";
import { openGame } from "../../profile/games/opening.js";
import { currentPlayer } from "../../profile/players/current.js";

const START = {
  board: ["#######.", "#######.", "#.......", ...Array(5).fill("........")],
  trays: [
    ["#", "#", "##"],
    ["#", "#", "#"],
  ],
};

/** Clear both gems from the starting board. Fewer pieces make a better best. */
const TOY = {
  ...PRACTICE,
  title: () => "Toy",
  colour: () => "line",
  overlay: () => Overlay.of({ gems: [0, 1].map((row) => [row, 0]) }, 8),
  judge: ({ overlay }) => (overlay.squares("gems").length ? undefined : "solved"),
  ending: ({ verdict }) => verdict && "Both gems",
  savedAs: () => "toy/1",
  merit: ({ verdict, moves }) => (verdict ? 10 - moves.length : 0),
  marks: ({ overlay }) => [{ name: "gem", squares: overlay.squares("gems"), words: "A gem." }],
};

const NOTES = new Kind({
  name: "note",
  check: ({ text }) => demand(typeof text === "string"),
  merge: (ours, theirs) => (ours.text > theirs.text ? ours : theirs),
  archive: {},
});

function showNotes({ root }) {
  const { id } = currentPlayer();
  showPage(root, "Notes", "#/", ...NOTES.ids(id).map((date) => h("p", {}, `${date}: ${NOTES.read(id, date).text}`)));
}

const hosting = { describeEnding() {}, target: { name: "Mum", score: 12 } };

export default {
  routes: {
    toy: (visit) => openGame(visit, TOY, RULESETS["block-fit"], START, hosting),
    notes: showNotes,
    hasty: showNotes,
  },
  history: { notes: [NOTES] },
  links: {
    notes: {
      fromQuery: (fields) => ({ text: /^\w*/.exec(fields.get("text"))[0] }),
      fields: /text=/,
      open(visit, { text }) {
        NOTES.write(currentPlayer().id, "2020-01-01", { text });
        showNotes(visit);
      },
    },
  },
  kinds: [NOTES],
};
