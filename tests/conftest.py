import io
import json
import os
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from blockfit.cli import main
from blockfit.engine.runs import cache_folder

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


class Answer(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def blockfit(capsys, monkeypatch):
    """Runs a command in this process."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as ending:
            main([str(each) for each in arguments])
        return Answer(ending.value.code, *capsys.readouterr())

    return run


def pytest_configure():
    os.environ["BLOCKFIT_CACHE"] = str(cache_folder().parent)
    for name in ("BLOCKFIT_DATABASE", "BLOCKFIT_PUBLIC_URL"):
        os.environ.pop(name, None)
