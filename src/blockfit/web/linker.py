"""Joins the modules that play needs into one file, so that a cold start costs one request for them.

The modules run unchanged in Node and in a browser; this only saves round trips. It relies on their
style: named imports, `export` on declarations, and top-level names that are unique among them.
"""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";\n', re.MULTILINE)
_TOP_LEVEL = re.compile(r"^(?:export )?(?:async )?(?:function|class|const|let) (\w+)", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?://[^\n]*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


def link(modules: Mapping[str, str], entry: str) -> dict[str, str]:
    """The modules, with all that `entry` imports folded into it and the others pointed there."""
    folded: dict[str, str] = {}
    _fold(modules, entry, folded)
    owners: dict[str, str] = {}
    for path, source in folded.items():
        for name in _TOP_LEVEL.findall(source):
            if owners.setdefault(name, path) != path:
                raise ValueError(f"{path} and {owners[name]} both declare {name}")
    others = {path: _repoint(path, source, folded, entry) for path, source in modules.items()}
    others = {path: source for path, source in others.items() if path not in folded}
    return {entry: without_comments("".join(folded.values())), **others}


def without_comments(source: str) -> str:
    return _COMMENT_LINES.sub("", source)


def _resolve(importer: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))


def _fold(modules: Mapping[str, str], path: str, folded: dict[str, str]) -> None:
    if path in folded:
        return
    for names, specifier in _IMPORT.findall(modules[path]):
        if " as " in names:
            raise ValueError(f"{path} renames an import, which folding would lose")
        _fold(modules, _resolve(path, specifier), folded)
    if "/" in path and 'import("' in modules[path]:
        raise ValueError(f"{path} has a dynamic import, which folding would move; put it in lazy.js")
    folded[path] = _IMPORT.sub("", modules[path])


def _repoint(path: str, source: str, folded: Mapping[str, str], entry: str) -> str:
    target = "./" + "../" * path.count("/") + entry
    return _IMPORT.sub(
        lambda found: found[0].replace(found[2], target) if _resolve(path, found[2]) in folded else found[0],
        source,
    )
