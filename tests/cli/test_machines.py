"""Machines with no numba, Windows's ways as far as Linux can act them out, and odd streams and paths."""

import errno
import io
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from support import PHOM, RECORD, ROOT, json_lines, phom

from tutor.cli.main import run
from tutor.coach.engine import loader
from tutor.files.faults import BadFile
from tutor.files.storage import disk
from tutor.progress.settings import Settings
from tutor.session.blocks import Para
from tutor.text.words import written
from tutor.ui import streams
from tutor.ui.terminal import Terminal

DEPENDENCIES = [
    Requirement(line) for line in tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
]
MIXED = """\
lesson: mixed
title: Mixed
steps:
  - {id: judged, ask: best-discard, expect: Kc, record: {hands: [Ah 2h 3h Jh 5d 9d Kd 2s Js 4c, 9h 10h Qh 2d 6d 7d 4s 8c Kc], stock: Jc 8d 3c 5s Qd 7h Ac, moves: [Jh, eat]}}
  - {id: ruled, ask: points, hand: 4h 5h 6h 9s}
"""  # noqa: E501


@pytest.fixture(params=["absent", "broken", "crashing"])
def no_coach(request, tmp_path, monkeypatch):
    """A broken numba meets a kernel that was compiled while it worked. Gives the words that name the cause."""
    (site := tmp_path / "site").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(site))
    if request.param == "absent":
        (site / "sitecustomize.py").write_text("import sys; sys.modules.update(numba=None, numpy=None, llvmlite=None)")
    elif request.param == "broken":
        (site / "numba.py").write_text("raise ImportError('Numba needs NumPy 1.0 or less')")
    else:
        (site / "numba.py").write_text("import os; os.abort()")
        monkeypatch.setenv("PHOM_CACHE", str(tmp_path / "cache"))
    return {"absent": "not installed", "broken": "NumPy 1.0", "crashing": "exit status"}[request.param]


@pytest.mark.parametrize("no_coach", ["absent"], indirect=True)
def test_home_and_a_hand_start_with_no_numpy(no_coach):
    assert re.search("Draw|Discard", phom("--lang", "en", typed="Play against bots\n").stdout, re.IGNORECASE)


@pytest.mark.coach
@pytest.mark.slow
def test_without_the_coach_the_menu_lessons_puzzles_and_practice_all_run(no_coach, tmp_path):
    assert "Lesson done" in phom("--lang", "en", typed="1\n" + "!\n" * 30).stdout
    (tmp_path / "mixed.yaml").write_text(MIXED)
    taught = phom("learn", tmp_path / "mixed.yaml", typed="9\n\n").stdout
    assert "are skipped" in taught and no_coach in taught and "3 stars" in taught
    checked = phom("check", tmp_path / "mixed.yaml")
    assert checked.returncode == 0 and "Not worked out: 1 answer" in checked.stdout
    assert no_coach in phom("puzzle", "--theme", "best-lay").stdout
    assert "of 3" in phom("puzzle", "--count", 3, typed="!\n" * 6).stdout
    played = phom("practice", "--bots", "coach", "--seed", 1, "--hands", 1, typed="?\n?\n?\n" + "!\n" * 40)
    assert "plays for the coach" in played.stdout
    assert json_lines(phom("stats", "--json"))[0]["hands_played"] == 1


@pytest.mark.coach
@pytest.mark.slow
def test_whatever_needs_the_coach_says_why_it_is_missing_and_how_to_get_it(no_coach, record):
    for command in ("hint", "review"):
        done = phom(command, record)
        assert done.returncode == 1 and no_coach in done.stderr and "pip install" in done.stderr
    assert json_lines(phom("hint", record, "--json"))[0]["error"]["code"].startswith("numba_")
    assert json_lines(phom("hint", record, "--json", "--bot", "expert"))[0]["moves"]


@pytest.mark.parametrize(
    ("system", "machine", "release", "python", "allowed"),
    [
        ("linux", "x86_64", "6.1.0-18-amd64", "3.13", ["0.62.1", "0.68.0"]),
        ("linux", "aarch64", "6.6.31+rpt-rpi-v8", "3.11", ["0.62.1", "0.68.0"]),
        ("win32", "AMD64", "10", "3.12", ["0.62.1", "0.68.0"]),
        ("win32", "ARM64", "11", "3.13", ["0.62.1", "0.68.0"]),
        ("win32", "ARM64", "11", "3.11", []),
        ("darwin", "arm64", "24.1.0", "3.13", ["0.62.1", "0.68.0"]),
        ("darwin", "x86_64", "22.6.0", "3.13", ["0.62.1"]),
        ("darwin", "x86_64", "22.6.0", "3.14", []),
        ("android", "aarch64", "14", "3.13", []),
        ("linux", "aarch64", "5.10.198-android12-9", "3.12", []),
        ("linux", "armv7l", "6.6.31+rpt-rpi-v7", "3.11", []),
    ],
)
def test_numba_is_asked_for_only_where_it_has_wheels(system, machine, release, python, allowed):
    place = {"sys_platform": system, "platform_machine": machine, "platform_release": release, "python_version": python}
    asked = [each for each in DEPENDENCIES if each.name == "numba" and each.marker.evaluate(place)]
    assert [version for each in asked for version in each.specifier.filter(["0.62.1", "0.68.0"])] == allowed


def test_the_manuals_way_to_install_without_numba_names_every_other_dependency():
    (line,) = (line for line in (ROOT / "docs/installing.md").read_text("utf-8").splitlines() if "filelock" in line)
    assert set(map(Requirement, re.findall(r'"([^"]+)"', line))) == {
        each for each in DEPENDENCIES if each.name != "numba"
    }


def test_patterns_and_the_home_folder_are_expanded_where_the_shell_has_not(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HOME", str(tmp_path))
    (folder := tmp_path / "ván [1]").mkdir()
    for name in ("a.yaml", "b.yaml", "*.yml"):
        (folder / name).write_text(RECORD)
    (folder / "c.yml").write_text("spoilt")
    for pattern, count, status in (("*.yaml", 2, 0), ("*.yml", 1, 0), ("*.none", 1, 1)):
        assert run(["replay", f"~/ván [1]/{pattern}", "--json"]) == status
        assert len(capsys.readouterr().out.splitlines()) == count
    assert run(["config", "--export=~/out.json"]) == run(["config", "--import", "~/o*.json"]) == 0
    assert run(["new", "~/mine.yaml"]) == run(["check", "~/m*.yaml"]) == 0


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(disk, "WINDOWS", True)
    monkeypatch.setattr(disk, "_WAITS_FOR_OTHERS", (0, 0, 0))


@pytest.mark.parametrize(("refusals", "text"), [(2, "new"), (9, "old")])
def test_on_windows_a_file_that_is_open_elsewhere_is_waited_for(windows, tmp_path, monkeypatch, refusals, text):
    (file := tmp_path / "file").write_text("old")
    replace, tries = Path.replace, iter(range(99))

    def in_use(draft, target):
        if next(tries) < refusals:
            raise PermissionError(errno.EACCES, "in use")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", in_use)
    try:
        disk.write_text(file, "new")
    except BadFile as error:
        assert error.reason.code == "file_forbidden_or_in_use"
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


def test_on_windows_redirected_vietnamese_is_utf8_and_a_closed_pipe_is_einval(windows, monkeypatch):
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "cp1252"))
    streams.set_up_streams()
    print("phỏm ♠", flush=True)
    assert sys.stdout.buffer.getvalue().decode() == "phỏm ♠\n"
    assert streams.is_closed_pipe(OSError(errno.EINVAL, "")) and not streams.is_closed_pipe(OSError(errno.ENOSPC, ""))


def test_colours_are_written_by_rich_itself_which_an_old_windows_console_needs(monkeypatch, capsys):
    segments = []
    monkeypatch.setattr("rich.console.Console._write_buffer", lambda console: segments.extend(console._buffer))
    Terminal(False, Settings()).show([Para(written("K♥"), "hint")])
    assert "K♥" in [segment.text for segment in segments] and capsys.readouterr().out == ""


def test_on_windows_the_compiler_gets_a_hidden_console_of_its_own(monkeypatch, tmp_path):
    given = {}
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(subprocess, "CREATE_NO_WINDOW", 0x8000000, raising=False)
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)

    def refuse(command, **options):
        given.update(options)
        raise OSError

    monkeypatch.setattr(subprocess, "Popen", refuse)
    loader._compile_elsewhere(tmp_path)
    assert given["creationflags"] == 0x8000200


@pytest.mark.parametrize(
    ("call", "status", "said"),
    [
        ("stats >&-", 1, "output is closed"),
        ("stats --json >&-", 1, "output is closed"),
        ("learn tonight-phom >&- <&-", 1, "output is closed"),
        ("stats >/dev/full", 1, "disk is full"),
        ("lern 2>&-", 2, ""),
        ("puzzle <&- >/dev/null", 0, ""),
    ],
)
def test_closed_and_full_streams(call, status, said):
    done = subprocess.run(["sh", "-c", f'"$@" {call}', "sh", *PHOM], capture_output=True, text=True)
    assert done.returncode == status and said in done.stderr and len(done.stderr.splitlines()) == bool(said)


@pytest.mark.parametrize("words", ["config --export", "config --import", "practice --save", "replay", "check"])
def test_a_link_that_leads_to_itself_is_named_and_left(tmp_path, capsys, words):
    (loop := tmp_path / "loop.yaml").symlink_to(loop)
    assert run([*words.split(), str(loop)]) == 1
    assert "leads back to itself" in "".join(capsys.readouterr()) and loop.is_symlink()
