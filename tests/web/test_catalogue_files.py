"""Catalogues as translators name and save them."""

import shutil

import pytest

from blockfit.game import BlockFitError
from blockfit.web.folders import TRANSLATIONS
from blockfit.web.languages import ENGLISH, read_language
from blockfit.web.site import SiteOptions, build_site


def test_a_catalogue_named_as_gettext_does_is_offered_by_the_tag_that_browsers_use(tmp_path):
    shutil.copy(TRANSLATIONS / "de.po", path := tmp_path / "nl_BE.po")
    site = build_site(SiteOptions(languages=[ENGLISH, read_language(path)]))
    assert b'"nl-BE"' in site.files["index.html"] and any(name.endswith("/nl-BE/first.json") for name in site.files)


@pytest.mark.parametrize(("name", "text", "cause"), [("dutch", "", "language's tag"), ("nl", "what", "not a gettext")])
def test_a_misnamed_or_damaged_catalogue_is_refused_by_name(tmp_path, name, text, cause):
    (path := tmp_path / f"{name}.po").write_text(text)
    with pytest.raises(BlockFitError, match=f"{name}.po.*{cause}"):
        read_language(path)
