"""Calls the page's coach from Python, in a real browser with a real worker."""

import shutil

from blockfit.web import export_site
from tests.support.games import ROOT

LOAD = """async () => {
  const modules = ["coach/coach.js", "coach/reviewing.js", "rules/game.js", "rules/rulesets.js", "site.js"];
  modules.push("rules/foreign-rules.js");
  window.parts = Object.assign({}, ...(await Promise.all(modules.map((name) => import(`./source/${name}`)))));
  parts.acceptForeignRules(parts.areSoundRules);
  window.never = new AbortController().signal;
  window.positioned = (position) => ({ ...position, rules: parts.rulesNamed(parts.SITE.rulesets, position.rules) });
}"""


def export_with_sources(folder, rules=()):
    """The bundles export nothing, so the modules that they are made from go beside them."""
    export_site(folder, rules=rules)
    shutil.copytree(ROOT / "page", folder / "source")


def page_position(board, *trays):
    rules = board.rules
    tray, *upcoming = ([piece and str(piece) for piece in tray] for tray in trays)
    written = rules.id if rules.is_built_in else rules.to_dict()
    combo = [board.combo, board.combo_left]
    return {"rules": written, "board": board.rows, "tray": tray, "upcoming": upcoming, "combo": combo}
