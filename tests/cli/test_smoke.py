"""Every command and flag once, through the real program. CI also runs this on the lowest declared versions."""

import re

import pexpect
import pytest
from support import PHOM, json_lines, phom

from tutor.cli.commands import MODULES
from tutor.cli.main import run

FLAGS = {
    "learn": "--step --list --json",
    "puzzle": "--theme --due --count --seed --quick",
    "today": "--seed",
    "practice": "--players --bots --seed --hands --save --resume --from --no-help --rules --real",
    "enter": "--snapshot --resume --rules --save",
    "pay": "--rules",
    "hands": "--list --json --save",
    "rules": "--ask --list --export",
    "review": "--seat --seed --json",
    "playbook": "--json",
    "glossary": "--crib",
    "stats": "--json",
    "config": "--export --import --reset --yes",
    "analyze": "--eaten --offer --table --file --json",
    "replay": "--json",
    "hint": "--bot --seed --samples --figures --json",
    "new": "--from",
    "check": "--answers --schema",
}


def test_every_released_flag_has_its_name(capsys):
    assert FLAGS.keys() <= MODULES.keys()
    for command, flags in FLAGS.items():
        assert run([command, "--help"]) == 0
        assert set(flags.split()) <= set(re.findall(r"--[\w-]+", capsys.readouterr().out)), command


@pytest.mark.coach
@pytest.mark.slow
def test_a_sitting_from_a_hint_to_an_export(record, tmp_path):
    (tmp_path / "positions.yaml").write_text("- hand: 9h 10h Jh 2c")
    assert json_lines(phom("analyze", "--file", tmp_path / "positions.yaml", "--json"))[0]["points"] == 2
    assert json_lines(phom("hint", record, "--json", "--samples", 200))[0]["options"]
    assert "Lesson done" in phom("learn", "tonight-phom", typed="!\n" * 30).stdout
    phom("puzzle", "--theme", "ca", "--count", 2, typed="!\n" * 4)
    phom("puzzle", "--due", "--count", 1, typed="!\n" * 2)
    phom("practice", "--players", 2, "--hands", 1, "--save", tmp_path / "mine.yaml", typed="!\n" * 30)
    assert json_lines(phom("replay", tmp_path / "mine.yaml", "--json"))[0]["end"]
    for words in (["--export", tmp_path / "out.json"], ["--reset", "--yes"], ["--import", tmp_path / "out.json"]):
        assert phom("config", *words).returncode == 0
    (stats,) = json_lines(phom("stats", "--json"))
    assert (stats["lessons_done"], stats["puzzles_tried"], stats["hands_played"]) == (1, 3, 1)


@pytest.mark.coach
@pytest.mark.slow
def test_a_familys_rules_a_real_hand_and_its_payments(tmp_path):
    assert "“Nhà ngoại”" in phom("rules", "--lang", "vi", typed="2\n\n2\nxong\nNhà ngoại\n").stdout
    deal = "Hoa, Lan\nLan\n3\n9 10 Q cơ, 2 6 7 rô, 4 bích, 8 K tép\nJ cơ\n"
    assert "phom enter" in phom("enter", "--lang", "vi", typed=deal).stdout
    entered = phom("enter", "--resume", "--lang", "vi", typed="ăn\nK tép\nù\ntròn\n\nxong\n").stdout
    assert "Hoa lấy gà 5" in entered and "Xem lại ván" in entered
    assert [(hand["chips"], hand["end"]) for hand in json_lines(phom("hands", "--json"))] == [(-9, "u_tron")]
    assert phom("hands", 1, "--save", tmp_path / "real.yaml").returncode == 0 and phom("hands", 2).returncode == 2
    assert json_lines(phom("replay", tmp_path / "real.yaml", "--json"))[0]["chips"] == [-13, -9, 25]
    assert "10 from Lan to Hoa" in phom("pay", "--rules", "usual", typed="2\n\nHoa\ntròn\n").stdout


def test_wrong_calls_are_named():
    for words, named in ((["stats", "--jsn"], "--json"), (["practice", "--seed"], "--seed"), (["replay"], "RECORD")):
        done = phom(*words)
        assert done.returncode == 2 and named in done.stderr


def test_the_menu_and_the_full_screen_open_in_a_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    child = pexpect.spawn(PHOM[0], [*PHOM[1:], "--lang", "en"], encoding="utf-8", timeout=60)
    child.expect("Start")
    child.send("\r")
    child.expect("Esc")
    child.sendintr()
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before
