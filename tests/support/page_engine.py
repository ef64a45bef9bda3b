"""Calls the page's coach from Python, in a real browser with a real worker."""

import shutil

from blockfit.web import export_site
from tests.support.games import ROOT

LOAD = """async () => {
  const modules = ["features/coach/coach.js", "features/coach/reviewing.js", "features/daily/computer.js"];
  modules.push("core/game.js", "core/rulesets.js", "core/foreign-rules.js", "platform/site.js");
  window.parts = Object.assign({}, ...(await Promise.all(modules.map((name) => import(`./source/${name}`)))));
  parts.acceptForeignRules(parts.areSoundRules);
  window.never = new AbortController().signal;
  window.positioned = (position) => ({ ...position, rules: parts.rulesNamed(position.rules) });
}"""


def export_with_sources(folder, rules=()):
    """The bundles export nothing, so the modules that they are made from go beside them."""
    export_site(folder, rules=rules)
    shutil.copytree(ROOT / "page", folder / "source")
    # The one library, which a browser cannot find by its name.
    shutil.copyfile(ROOT / "node_modules/idb/build/index.js", folder / "source/idb.js")
    database = folder / "source/platform/storage/archive/database.js"
    database.write_text(database.read_text("utf-8").replace('from "idb";', 'from "../../../idb.js";'), "utf-8")


def page_position(board, *trays):
    rules = board.rules
    tray, *upcoming = ([piece and str(piece) for piece in tray] for tray in trays)
    written = rules.id if rules.is_built_in else rules.to_dict()
    combo = [board.combo, board.combo_left]
    return {"rules": written, "board": board.rows, "tray": tray, "upcoming": upcoming, "combo": combo}
