"""Renders the whole site in memory. `serve` and `export` both use this."""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from blockfit.game import RULESETS, BlockFitError
from blockfit.web.help_pages import render_help
from blockfit.web.linker import link, without_comments
from blockfit.web.rendering import render

_STATIC = Path(__file__).parent / "static"
_FIRST_STYLES = ("base.css", "home.css", "board.css", "play.css", "effects.css")
_LATER_STYLES = ("pages.css", "result.css", "records.css", "prose.css", "server-pages.css")


@dataclass(frozen=True)
class SiteOptions:
    groups: bool = False
    coach: bool = False
    public_url: str | None = None
    lan_url: str | None = None


@dataclass(frozen=True)
class Site:
    files: Mapping[str, bytes]
    """Contents by path. Those under `v/` never change."""
    version: str
    content_policy: str


def rules_for_page() -> dict[str, object]:
    """The rulesets, as the page's mirror reads them."""
    return {
        rules.id: {
            "id": rules.id,
            "title": rules.title,
            "blurb": rules.blurb,
            "size": rules.size,
            "box": rules.box,
            "weights": {piece.text: weight for piece, weight in rules.weights.items()},
            # A piece drawn in the solver can clear more than any that is dealt.
            "linePoints": [rules.points_for(lines) for lines in range(len(rules.regions) + 1)],
            "maxLarge": rules.max_large,
            "tries": rules.tries,
            "tap": rules.tap,
            "menu": rules.menu,
        }
        for rules in RULESETS.values()
    }


def _read(path: str) -> str:
    return (_STATIC / path).read_text("utf-8")


def _assets(options: SiteOptions) -> dict[str, bytes]:
    scripts = _STATIC / "js"
    # A server has them all whatever its options, so that a restart never strands an open page.
    absent = () if options.groups or options.coach else ("groups", "coach")
    paths = sorted(path.relative_to(scripts).as_posix() for path in scripts.rglob("*.js"))
    modules = {path: _read(f"js/{path}") for path in paths if path.partition("/")[0] not in absent}
    texts = {f"js/{path}": source for path, source in link(modules, "main.js").items()}
    texts |= {f"help/{topic}.html": page for topic, page in render_help().items()}
    texts["css/pages.css"] = "".join(_read(f"css/{name}") for name in _LATER_STYLES)
    return {path: text.encode() for path, text in texts.items()}


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:10]


def build_site(options: SiteOptions | None = None) -> Site:
    options = options or SiteOptions()
    assets = _assets(options)
    folder = f"v/{_digest(*assets.values())}/"
    fixed = {f"icons/{path.name}": path.read_bytes() for path in sorted((_STATIC / "icons").iterdir())}
    fixed["manifest.webmanifest"] = _read("manifest.webmanifest").encode()
    styles = without_comments("".join(_read(f"css/{name}") for name in _FIRST_STYLES))
    style_hash = base64.b64encode(hashlib.sha256(styles.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{style_hash}'; "
        "img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'none'"
    )

    def page(version: str) -> bytes:
        pieces = {piece.text: [piece.name, piece.family] for r in RULESETS.values() for piece in r.pieces}
        data = {
            "rulesets": rules_for_page(),
            "pieces": pieces,
            "version": version,
            "assets": folder,
            "groups": options.groups,
            "coach": options.coach,
            "publicUrl": options.public_url,
            "lanUrl": options.lan_url,
        }
        # Not Jinja's tojson: it sorts keys, and the order of the weights decides the deal.
        text = Markup(json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"))
        return render("index.html", data=text, assets=folder, styles=Markup(styles), policy=policy).encode()

    version = _digest(page(""), _read("sw.js").encode(), *fixed.values())
    files = {folder + path: content for path, content in assets.items()} | fixed
    release = json.dumps({"version": version, "files": ["./", *files]})
    # The page and the worker come last, so that an export in progress never names a missing file.
    files["index.html"] = page(version)
    files["sw.js"] = _read("sw.js").replace('"__RELEASE__"', json.dumps(release)).encode()
    return Site(files, version, policy)


def export_site(folder: Path | str, public_url: str | None = None) -> Site:
    """Writes the static site into a new or empty folder, or over an earlier export."""
    folder = Path(folder)
    site = build_site(SiteOptions(public_url=public_url))
    worker = folder / "sw.js"
    if not (worker.is_file() and b"blockfit:" in worker.read_bytes()):
        for path in site.files:
            if (folder / path).exists():
                raise BlockFitError(f"{folder / path} is not Block Fit's; export into another folder")
    for path, content in site.files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return site
