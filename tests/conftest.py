import os
import shutil

import pytest
from hypothesis import settings
from support import ENGINE, FIXTURES, IN_USE, RECORD

from tutor.coach.engine import loader
from tutor.text.language import LANGUAGES, set_language

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


def pytest_configure(config):
    os.environ["PHOM_CACHE"] = str(config.rootpath / ".pytest_cache" / "kernel")
    # Hundreds of tests start the program. With no bytecode, each start would compile all of its source again.
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(config.rootpath / ".pytest_cache" / "bytecode")


@pytest.fixture(autouse=True)
def engine(request, monkeypatch):
    """A test marked ``coach`` has it compiled first. Any other runs as where numba is broken, and never loads it."""
    if request.node.get_closest_marker("coach") or request.path.name == "python.md":
        ENGINE.wait()
        IN_USE[0] = ENGINE
    else:
        monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
        monkeypatch.setattr(ENGINE, "wait", lambda *_: pytest.fail("This test needs the mark `coach`."))
        IN_USE[0] = loader.Engine()
    monkeypatch.setattr(
        "tutor.ui.terminal.Terminal.engine", IN_USE[0]
    )  # Or each command in this process would load it.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PHOM_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("PHOM_LANG", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)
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
