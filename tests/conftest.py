import os

import pytest
from hypothesis import HealthCheck, settings

from blockfit.engine.compiling import cache_folder

pytest.register_assert_rewrite("tests.support")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's own games or groups."""
    monkeypatch.setenv("BLOCKFIT_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def pytest_configure():
    os.environ["BLOCKFIT_CACHE"] = str(cache_folder().parent)
    for name in ("BLOCKFIT_DATABASE", "BLOCKFIT_PUBLIC_URL"):
        os.environ.pop(name, None)
