"""Renders the whole site in memory. `serve` and `export` both use this."""

import base64
import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from markupsafe import Markup

from blockfit.game import BlockFitError, Ruleset, ruleset
from blockfit.web.coach_files import coach_files
from blockfit.web.compact_json import compact_json
from blockfit.web.folders import GENERATED, ICONS
from blockfit.web.help_pages import render_help
from blockfit.web.journey_files import LATER_CHAPTERS, goal_files, journey_files
from blockfit.web.languages import ENGLISH, Language, shipped_languages
from blockfit.web.puzzle_files import PARTS_FOLDER, puzzle_files
from blockfit.web.reader_files import READER_FOLDER, reader_files
from blockfit.web.rendering import render
from blockfit.web.site_rulesets import pieces_for_page, rules_for_page, site_rulesets

# Only chat apps fetch it, so it is not kept for offline use.
_PREVIEW_CARD = "icons/card.png"
NOT_FOUND = "404.html"
# How `sw.js` names its caches, by which an earlier export is known.
_WORKER_MARK = b"blockfit:"


@dataclass(frozen=True)
class SiteOptions:
    """What differs between one host's site and another's."""

    groups: bool = False
    public_url: str | None = None
    lan_url: str | None = None
    languages: Sequence[Language] = field(default_factory=shipped_languages)
    rules: Sequence[Ruleset] = ()
    """The host's own, beside the built-in ones."""
    join_only: bool = False
    """Whether the server lets visitors join groups, but make none."""


@dataclass(frozen=True)
class Site:
    """Every file of the site."""

    files: Mapping[str, bytes]
    """Contents by path. Those under `v/` never change."""
    version: str
    content_policy: str


def _generated(name: str) -> str:
    """Without its first line, which only says that it is generated."""
    return (GENERATED / name).read_text("utf-8").partition("\n")[2]


def _language_files(language: Language, rulesets: Sequence[Ruleset]) -> dict[str, bytes]:
    texts = {f"help/{topic}.html": page for topic, page in render_help(language, rulesets).items()}
    if language is not ENGLISH:
        texts["first.json"] = compact_json(language.for_scripts("first"))
        texts["later.json"] = compact_json(language.for_scripts("later"))
    return {f"{language.code}/{path}": text.encode() for path, text in texts.items()}


def _assets(rulesets: Sequence[Ruleset], languages: Sequence[Language]) -> dict[str, bytes]:
    files = {name: _generated(name).encode() for name in ("later.js", "later.css")}
    for look in sorted(GENERATED.glob("look-*.css")):
        files[look.name.replace("look-", "looks/")] = _generated(look.name).encode()
    for language in languages:
        files |= _language_files(language, rulesets)
    return files | coach_files(rulesets) | reader_files() | puzzle_files() | goal_files()


def _offline_files(paths: Iterable[str], folder: str, languages: Sequence[Language]) -> dict[str, object]:
    """What every visitor keeps, and what those who read each language keep. The rest is kept once it is asked for."""
    on_demand = (_PREVIEW_CARD, *LATER_CHAPTERS, folder + PARTS_FOLDER, folder + READER_FOLDER)
    kept = [path for path in paths if not path.startswith(on_demand)]
    by_language = {each.code: [path for path in kept if path.startswith(f"{folder}{each.code}/")] for each in languages}
    shared = [path for path in kept if not any(path in own for own in by_language.values())]
    return {"files": ["./", *shared], "languages": by_language}


def _digest(*contents: bytes) -> str:
    digest = hashlib.sha256()
    for content in contents:
        digest.update(content + b"\0")
    return digest.hexdigest()[:10]


def _allowing(inline: str) -> str:
    return f"'self' 'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _not_found_page(address: str) -> bytes:
    """What static hosts show for a missing file. It sends on a link whose `#` a chat has percent-encoded."""
    script = _generated("not-found.js")
    policy = f"default-src 'none'; script-src {_allowing(script)}; base-uri 'none'"
    return render(NOT_FOUND, ENGLISH, policy=policy, address=address, script=Markup(script)).encode()


def build_site(options: SiteOptions | None = None) -> Site:
    """The page holds all that the first move needs, so that it is playable after one round trip."""
    options = options or SiteOptions()
    rulesets = site_rulesets(options.rules)
    assets = _assets(rulesets, options.languages)
    script, styles, worker = _generated("first.js"), _generated("first.css"), _generated("sw.js")
    folder = f"v/{_digest(*assets.values(), script.encode())}/"
    fixed = {f"icons/{path.name}": path.read_bytes() for path in sorted(ICONS.iterdir())}
    fixed["manifest.webmanifest"] = render("manifest.webmanifest").encode()
    # The page runs the dealer's module itself, since a tray cannot wait for a worker.
    policy = (
        f"default-src 'none'; script-src {_allowing(script)} 'wasm-unsafe-eval'; style-src {_allowing(styles)}; "
        "img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'none'"
    )

    def page(version: str) -> bytes:
        data = {
            "rulesets": rules_for_page(rulesets),
            "pieces": pieces_for_page(rulesets),
            "languages": {language.code: language.locale for language in options.languages},
            "version": version,
            "assets": folder,
            "groups": options.groups,
            **({"joinOnly": True} if options.join_only else {}),
            "publicUrl": options.public_url,
            "lanUrl": options.lan_url,
        }
        inline = {"data": Markup(compact_json(data)), "script": Markup(script), "styles": Markup(styles)}
        return render(
            "index.html", ENGLISH, policy=policy, address=options.public_url or options.lan_url or "", **inline
        ).encode()

    version = _digest(page(""), worker.encode(), *fixed.values())
    files = {folder + path: content for path, content in assets.items()} | journey_files() | fixed
    release = json.dumps({"version": version, **_offline_files(files, folder, options.languages)})
    # The page and the worker come last, so that an export in progress never names a missing file.
    files[NOT_FOUND] = _not_found_page(options.public_url or "")
    files["index.html"] = page(version)
    files["sw.js"] = worker.replace('"__RELEASE__"', json.dumps(release)).encode()
    return Site(files, version, policy)


def export_site(folder: Path | str, public_url: str | None = None, rules: Sequence[Ruleset | Path | str] = ()) -> Site:
    """Writes the static site into a new or empty folder, or over an earlier export.

    `rules` are rulesets of your own, or their files."""
    folder = Path(folder)
    site = build_site(SiteOptions(public_url=public_url, rules=[ruleset(each) for each in rules]))
    worker = folder / "sw.js"
    if not (worker.is_file() and _WORKER_MARK in worker.read_bytes()):
        for path in site.files:
            if (folder / path).exists():
                raise BlockFitError(f"{folder / path} is not Block Fit's; export into another folder")
    for path, content in site.files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return site
