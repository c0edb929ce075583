import os
import shutil

import pytest
from hypothesis import settings
from support import ENGINE, FIXTURES, RECORD

from tutor.text.language import LANGUAGES, set_language

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_configure(config):
    os.environ["PHOM_CACHE"] = str(config.rootpath / ".pytest_cache" / "kernel")


@pytest.fixture(scope="session", autouse=True)
def compiled_coach():
    """Compiled first, so that no test depends on how far a background compile has come."""
    ENGINE.wait()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PHOM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("PHOM_LANG", "NO_COLOR", "FORCE_COLOR", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("tutor.cli.app._engine", lambda: ENGINE)  # Or each command run in this process would load it.
    set_language("en")
    return tmp_path / "home"


@pytest.fixture
def first_release(home):
    home.mkdir()
    shutil.copy(FIXTURES / "progress-v1.sqlite", home / "progress.sqlite")
    shutil.copy(FIXTURES / "settings-v1.yaml", home / "settings.yaml")


@pytest.fixture
def record(tmp_path):
    (tmp_path / "hand.yaml").write_text(RECORD)
    return tmp_path / "hand.yaml"


@pytest.fixture(params=LANGUAGES)
def tongue(request):
    set_language(request.param)
    return request.param


@pytest.fixture
def quick(home):
    """Settings under which a hand never waits or asks again."""
    home.mkdir()
    (home / "settings.yaml").write_text("speed: instant\nthink_again: false")
