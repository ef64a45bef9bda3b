"""Drives the page with real input events, and reads it as DOM attributes."""

import json
import re
from datetime import datetime

from playwright.sync_api import expect

from blockfit.game import Game, Piece, replay
from tests.support.games import ROOT, cut, first_fit

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {"viewport": {"width": 667, "height": 375}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
SIZES = [(320, 568), (390, 844), (667, 375), (844, 390), (768, 1024), (1920, 1080)]

expect.set_options(timeout=15_000)


def sized(width, height):
    return {**(DESKTOP if width > 1000 else PHONE), "viewport": {"width": width, "height": height}}


def save_key(game):
    return f"game:daily/{game.seed}" if game.mode == "daily" else f"game:{game.rules.id}"


def position_query(board, tray):
    digits = str.maketrans("#./", "10-")
    rows, texts = "/".join(board.rows), "_".join(map(str, tray))
    return f"rules={board.rules.id}&board={rows.translate(digits)}&tray={texts.translate(digits)}"


CONTROLLED = """navigator.serviceWorker.controller ? true : new Promise((taken) =>
  navigator.serviceWorker.addEventListener("controllerchange", () => taken(true)))"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage[`other:${n}`] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""
READ_SHELVES = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const name = `blockfit:${location.pathname}:`;
  if (!(await indexedDB.databases()).some((each) => each.name === name)) return [];
  const database = await done(indexedDB.open(name));
  const store = database.transaction("shelves").objectStore("shelves");
  const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return keys.map((key, index) => [key, texts[index]]);
}"""
FILL_BOTH_STORES = """({ local, shelves, scores }) => new Promise((done) => {
  Object.assign(localStorage, local);
  const opening = indexedDB.open("blockfit:/:", 1);
  opening.onupgradeneeded = () => {
    const stores = ["shelves", "scores", "pending"].map((name) => opening.result.createObjectStore(name));
    for (const key in shelves) stores[0].put(shelves[key], key);
    for (const key in scores) {
      const rows = Object.entries(scores[key]).map(([who, days]) => [who, Uint16Array.from(days)]);
      stores[1].put(Object.fromEntries(rows), key);
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""

# Text that leaves the screen sideways, or leaves the button or card that it is in. Only a name may be cut short.
OVERFLOWING = """() => {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  const mayBeCut = ".unseen, .who, .standing, .target, select, textarea, legend, h1";
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (!parent.checkVisibility() || parent.closest(mayBeCut)) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    const holders = [".button, .choice, .day, td, th, .status, .aims > p", "dialog, .card, .over, .paused, .play, body"]
      .flatMap((selector) => parent.closest(selector) ?? []);
    const leaves = (holder) => {
      const box = holder.getBoundingClientRect();
      const below = text.bottom > box.bottom + 4 && !holder.matches("dialog");
      return text.left < box.left - 1 || text.right > box.right + 1 || below;
    };
    // The play screen does not scroll, so what is below its edge cannot be reached.
    const isCutOff = parent.closest(".play") && text.bottom > innerHeight;
    if (text.width && (isCutOff || holders.some(leaves))) found.push(walker.currentNode.data);
  }
  return found;
}"""
READ_STATE = """() => {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const size = Math.sqrt(cells.length);
  const marks = cells.map((cell) => (cell.hasAttribute("data-filled") ? "#" : ".")).join("");
  return {
    board: Array.from({ length: size }, (_, row) => marks.slice(row * size, row * size + size)),
    tray: [...document.querySelectorAll("[data-slot]")].map((slot) => slot.dataset.piece ?? null),
    score: Number(document.querySelector("[data-score]").dataset.score),
    over: Boolean(document.querySelector("[data-over]")),
  };
}"""


def state_of(game):
    tray = [piece and piece.text for piece in game.tray]
    return {"board": game.board.rows, "tray": [*tray, None, None][:3], "score": game.score, "over": game.is_over}


def middle_of(piece, row, column):
    return row + piece.middle[0], column + piece.middle[1]


def key_presses(start, goal):
    rows, columns = goal[0] - start[0], goal[1] - start[1]
    return ["Down"] * rows + ["Up"] * -rows + ["Right"] * columns + ["Left"] * -columns


def download(tab, name):
    with tab.page.expect_download() as saved:
        tab.button(name).click()
    return saved.value.path().read_bytes()


def finish(tab, game, **facts):
    """Plays the last move of a finished game in the page."""
    earlier = cut(game, -1)
    tab.resume(earlier, **facts).play(earlier, game.moves[-1])
    return tab


def import_backup(tab, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    tab.go("backup").page.get_by_label("Import a backup").set_input_files(file)


class Tab:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.keys, self.mouse = page.keyboard, page.mouse
        self.errors, self.warnings = [], []
        self._cdp = None
        # Kept before any fake clock can replace it.
        page.add_init_script("window.nextFrame ??= requestAnimationFrame.bind(window)")
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: "Content Security" in message.text and self.errors.append(message.text))

        page.on("console", lambda message: message.type == "warning" and self.warnings.append(message.text))

    # Getting somewhere

    def go(self, address=""):
        """Shows the screen anew, and waits for it."""
        if self.page.url.startswith(self.url):
            self.page.evaluate(
                """(hash) => new Promise((shown) => {
                  history.replaceState(history.state, "", location.hash === hash ? "#/leaving" : null);
                  addEventListener("popstate", () => shown(), { once: true });
                  location.hash = hash;
                })""",
                f"#/{address}",
            )
        else:
            self.page.goto(f"{self.url}#/{address}")
        self.page.locator("h1").wait_for()
        return self

    def play_as(self, name, address):
        """Opens a game on a device with several players."""
        self.go(address).answer(name)
        self.slot(0).wait_for()
        return self

    def reload(self):
        self.page.reload()
        self.page.locator("h1").wait_for()

    def at(self, moment):
        """Starts the page's clock at an ISO time. It then runs, and `page.clock` can jump it."""
        self.page.clock.install(time=datetime.fromisoformat(moment))
        return self

    def store(self, entries, player="first"):
        """Entries by `KIND:ID`. A string is stored as it is."""
        texts = {
            f"@{player}/{key}" + ("" if ":" in key else ":"): value
            if isinstance(value, str)
            else json.dumps({"v": 2, **value})
            for key, value in entries.items()
        }
        return self.store_texts(texts)

    def store_texts(self, texts):
        if not self.page.url.startswith(self.url):
            self.go()
        script = (
            "(texts) => { for (const key in texts) localStorage[`blockfit:${location.pathname}:${key}`] = texts[key]; }"
        )
        self.page.evaluate(script, texts)
        return self

    def restore(self, stored):
        """Opens Home on a fixture of localStorage and the archive."""
        self.page.goto(f"{self.url}404.html")
        self.page.evaluate(FILL_BOTH_STORES, stored)
        self.page.goto(self.url)
        return self

    def stored(self):
        entries = self.page.evaluate("Object.entries(localStorage).filter(([key]) => key.startsWith('blockfit:'))")
        return {key.split(":", 2)[2].removeprefix("@first/"): text for key, text in entries}

    def tidied(self):
        """Waits until the page has archived what was old when it loaded."""
        self.page.locator("html[data-tidied]").wait_for(state="attached", timeout=60_000)
        return self

    def archived(self):
        """The archive's entries, in their packed form, by the keys that `stored` would give them."""
        return {
            f"{shelf.rpartition(':')[0]}:{name}".removeprefix("@first/"): entry
            for shelf, text in self.page.evaluate(READ_SHELVES)
            for name, entry in json.loads(text)["entries"].items()
        }

    def saved(self, key):
        return replay(json.loads(self.stored()[f"game:{key}"])["record"])

    def resume(self, game, **facts):
        """`facts` are the other fields of its save, such as `onTime`."""
        self.store({save_key(game): {"record": game.record().to_dict(), **facts}})
        return self.go(save_key(game).removeprefix("game:"))

    def practise(self, board, *tray):
        self.go(f"practice?{position_query(board, tray)}")
        return Game.custom(board.rules, [tray], board)

    # Looking

    def state(self):
        return self.page.evaluate(READ_STATE)

    def squares(self, selector):
        script = "(cells) => cells.map((cell) => [+cell.dataset.row, +cell.dataset.col])"
        return {tuple(square) for square in self.page.locator(f"[role=gridcell]{selector}").evaluate_all(script)}

    def previewed(self, kind="fits"):
        return self.squares(f"[data-preview={kind}]")

    def picked(self):
        return self.page.evaluate(
            "Number(document.querySelector('[data-slot][aria-pressed=true]')?.dataset.slot ?? -1)"
        )

    def best(self):
        return int(self.page.locator("[data-best]").get_attribute("data-best"))

    def streak(self):
        """As Home shows it."""
        line = self.go().page.get_by_role("region", name="Daily challenge").inner_text()
        return int(found[1].replace(",", "")) if (found := re.search(r"([\d,]+)-day streak", line)) else 0

    def slot(self, slot):
        return self.page.locator(f"[data-slot='{slot}']")

    def box(self, selector):
        return self.page.evaluate("(css) => document.querySelector(css).getBoundingClientRect().toJSON()", selector)

    def slot_point(self, slot):
        box = self.box(f"[data-slot='{slot}']")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def point(self, row, column):
        """The centre of a square. Fractions, and squares off the board, are allowed."""
        box = self.box("[role=gridcell]")
        return box["x"] + (column + 0.5) * box["width"], box["y"] + (row + 0.5) * box["height"]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def people(self):
        """Opens the fold of the Family tab that holds all but playing and sharing."""
        fold = self.page.locator("details.people")
        fold.wait_for()
        if fold.get_attribute("open") is None:
            # It may open by itself meanwhile, which a click would undo.
            fold.evaluate("fold => { fold.open = true }")
        return self

    def in_group(self):
        expect(self.page.locator("li.member").first).to_be_attached()

    def sees(self, text):
        expect(
            self.page.locator("main, dialog[open], #notices").get_by_text(text).locator("visible=true").first
        ).to_be_visible()

    def answer(self, name):
        """Presses the button of that name in the topmost dialog. A line of detail may follow the name."""
        dialog = self.page.get_by_role("dialog").last
        detailed = dialog.get_by_role("button").filter(has=self.page.get_by_text(name, exact=True))
        dialog.get_by_role("button", name=name, exact=True).or_(detailed).click()

    def next_frame(self):
        """Waits until what has been changed is laid out and painted."""
        self.page.evaluate("new Promise((drawn) => nextFrame(() => nextFrame(drawn)))")

    def settle(self):
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((animation) => animation.finished))")

    def overflowing(self):
        return self.page.evaluate(OVERFLOWING)

    def axe_violations(self):
        self.settle()
        # Until the page is scrolled, the tabs may hide part of a control, which axe would take for a small one.
        self.page.evaluate("document.querySelector('.tabs') && scrollTo(0, document.body.scrollHeight)")
        if not self.page.evaluate("Boolean(window.axe)"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8") + ";0")
        tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
        found = self.page.evaluate(
            "(runOnly) => axe.run({ runOnly, preload: false, resultTypes: ['violations'] })", tags
        )
        return [(each["id"], each["nodes"][0]["html"][:200]) for each in found["violations"]]

    # Fingers

    @property
    def cdp(self):
        self._cdp = self._cdp or self.page.context.new_cdp_session(self.page)
        return self._cdp

    def touch(self, kind, *points):
        fingers = [{"x": point[0], "y": point[1], "id": (*point, 0)[2]} for point in points]
        self.cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
        if kind == "Move":
            # Moves reach the page with its next frame.
            self.cdp.send("Runtime.evaluate", {"expression": "new Promise(nextFrame)", "awaitPromise": True})

    def tap(self, point):
        """Not the twin of the last tap: it waits while a shield covers the spot, as a person would."""
        script = """async ([x, y]) => {
          const isShielded = () => document.elementFromPoint(x, y)?.matches(".twin-shield");
          for (let frames = 0; frames < 120 && isShielded(); frames++) await new Promise(nextFrame);
        }"""
        self.page.evaluate(script, point)
        self.page.touchscreen.tap(*point)

    def double_tap(self, control, between=lambda: None):
        """The page's clock stands still meanwhile, so that a slow machine still taps twice in time."""
        control.tap(trial=True)
        box = control.bounding_box()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)
        for after in (between, lambda: None):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.next_frame()
            after()
        self.page.clock.run_for(500)
        self.page.clock.resume()

    def finger_lift(self, slot):
        """Starts a drag. Returns where the piece's corner rides, relative to the finger."""
        self.touch("Start", self.slot_point(slot))
        x, y = self.point(3, 3)
        self.touch("Move", (x, y))
        box = self.box(".floater")
        return box["x"] - x, box["y"] - y

    def finger_aim(self, slot, row, column):
        dx, dy = self.finger_lift(slot)
        x, y = self.point(row - 0.5, column - 0.5)
        self.touch("Move", (x - dx, y - dy))
        return x - dx, y - dy

    def mouse_lift(self, slot, square):
        self.mouse.move(*self.slot_point(slot))
        self.mouse.down()
        self.mouse.move(*self.point(*square))

    # Whole moves. Each aims, lets `check` look at the preview, and places.

    def by_click(self, move, piece, check):
        self.mouse.click(*self.slot_point(move.slot))
        self.mouse.move(*self.point(*middle_of(piece, *move[1:])))
        check()
        self.mouse.down()
        self.mouse.up()

    def by_mouse_drag(self, move, piece, check):
        self.mouse_lift(move.slot, middle_of(piece, *move[1:]))
        check()
        self.mouse.up()

    def by_tap(self, move, piece, check):
        self.tap(self.slot_point(move.slot))
        target = self.point(*middle_of(piece, *move[1:]))
        self.tap(target)
        if self.picked() == move.slot:
            check()
            self.tap(target)

    def by_finger_drag(self, move, piece, check):
        x, y = self.finger_aim(*move)
        size = self.page.viewport_size
        assert 0 <= x < size["width"] and 0 <= y < size["height"], "the finger would have to leave the screen"
        check()
        self.touch("End")

    def _steer(self, move):
        aimed = self.previewed() | self.previewed("blocked")
        return key_presses((min(row for row, _ in aimed), min(column for _, column in aimed)), move[1:])

    def by_keys(self, move, piece, check):
        self.keys.press(str(move.slot + 1))
        for direction in self._steer(move):
            self.keys.press(f"Arrow{direction}")
        check()
        self.keys.press("Enter")

    def by_buttons(self, move, piece, check):
        def press(selector):
            box = self.box(f".pad {selector}")
            self.tap((box["x"] + 22, box["y"] + 22))

        self.page.locator(".pad").wait_for()
        self.tap(self.slot_point(move.slot))
        press("[aria-label='Move up']")
        for direction in self._steer(move):
            press(f"[aria-label='Move {direction.lower()}']")
        check()
        press(".primary")

    def play(self, game, move, way="click"):
        """Makes the move here and in `game`, and checks the preview and the result against the rules."""
        piece = game.tray[move.slot]

        def check():
            assert self.previewed() == {(move.row + row, move.column + column) for row, column in piece.squares}

        getattr(self, f"by_{way}")(move, Piece.parse(piece), check)
        game.play(move)
        assert self.state() == state_of(game)

    def play_out(self, game, way="click", choose=first_fit, moves=10_000):
        for _ in range(moves):
            if game.is_over:
                break
            self.play(game, choose(game), way)
        return game
