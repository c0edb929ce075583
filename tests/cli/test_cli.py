import json
import os
import re
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder
from support import PHOM, RECORD, ROOT, json_lines, phom, saved_learner

from tutor.cli.commands import MODULES
from tutor.cli.main import run
from tutor.text.language import language

COMMANDS = list(MODULES)
ENGLISH = re.compile(r"\b(the|and|is|not|usage|error|option|options|missing|invalid|show|try)\b", re.IGNORECASE)


def test_analyze_answers_each_position_and_touches_no_progress(tmp_path, home):
    positions = [
        {"hand": "9h 10h Jh Qh 2c 2d 5s 7s Kd", "eaten": "Jh", "offer": "2h", "table": ["8s 9s 10s"]},
        {"hand": "9h 9h"},
        {"hand": "Ah"},
    ]
    (tmp_path / "p.yaml").write_text(json.dumps(positions))
    done = phom("analyze", "--file", tmp_path / "p.yaml", "--json")
    first, second, third = json_lines(done)
    assert first == {
        "melds": ["9h 10h Jh", "9h 10h Jh Qh", "10h Jh Qh"],
        "ca": ["2d 2c", "5s 7s", "9h 10h", "10h Qh"],
        "bound": "10h",
        "mom": False,
        "u_khan": False,
        "points": 22,
        "eat_with": ["2d 2c"],
        "xoay": False,
    }
    assert "9♥ appears twice" in second["error"]["message"] and third["points"] == 1
    assert done.returncode == 1 and not home.exists()


def test_analyze_for_people():
    shown = phom("analyze", "9h 10h Qh 2c 2d 5s 7s Kd Ac", "--offer", "J cơ").stdout
    assert "J♥ makes a phỏm with 9♥ 10♥ or 10♥ Q♥" in shown and "xoay" in shown


def test_replay_gives_a_line_for_each_file(record, tmp_path):
    (tmp_path / "illegal.yaml").write_text(RECORD + "  - discard 10h\n")
    done = phom("replay", record, tmp_path / "illegal.yaml", tmp_path / "absent.yaml", tmp_path, "--json")
    going_on, illegal, absent, folder = json_lines(done)
    assert going_on == {"end": None, "seat": 1, "chips": [-1, 1]}
    assert (illegal["error"]["move"], illegal["error"]["rule"]) == (3, 8)
    assert "move" not in absent["error"] and folder["error"]["code"] == "file_is_folder" and done.returncode == 1
    assert "You ate J♥" in phom("replay", record).stdout


@pytest.mark.coach
@pytest.mark.slow
def test_hint_gives_the_same_answer_whatever_else_is_in_the_call(record, tmp_path):
    (tmp_path / "other.yaml").write_text(RECORD.replace("  - eat\n", ""))
    (alone,) = json_lines(phom("hint", record, "--json", "--seed", 3, "--samples", 500))
    assert (
        json_lines(phom("hint", tmp_path / "other.yaml", record, "--json", "--seed", 3, "--samples", 500))[1] == alone
    )
    assert alone["moves"] == alone["options"][0]["moves"] and len(alone["options"]) == 8
    assert json_lines(phom("hint", record, "--json", "--bot", "normal")) == [{"seat": 1, "moves": ["discard Kc"]}]
    assert "%" not in phom("hint", record, "--samples", 500).stdout
    assert "you are móm" in phom("hint", record, "--samples", 500, "--figures").stdout


@pytest.mark.coach
@pytest.mark.slow
def test_a_piped_hand_plays_to_its_end_and_its_record_replays(tmp_path):
    done = phom(
        "practice", "--seed", 1, "--hands", 2, "--players", 3, "--save", tmp_path / "hand.yaml", typed="!\n" * 60
    )
    assert done.returncode == 0 and "\x1b" not in done.stdout and not re.search("[♥♦♠♣┌]", done.stdout)
    assert all(
        line["end"] for line in json_lines(phom("replay", tmp_path / "hand.yaml", tmp_path / "hand-2.yaml", "--json"))
    )
    assert json_lines(phom("stats", "--json"))[0]["hands_played"] == 2
    assert "with help" in phom("review").stdout


def test_saving_never_replaces_a_file_that_is_no_record(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert phom("practice", "--save", tmp_path / "notes.txt").returncode == 1
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.slow
def test_a_teacher_goes_from_nothing_to_a_working_lesson(home, tongue):
    assert phom("new", "Nhà mình", "--lang", tongue).returncode == 0
    assert phom("new", "Nhà mình").returncode == 1
    assert "10♥" in phom("check", "--answers").stdout
    assert json_lines(phom("learn", "--list", "--json"))[-1]["id"] == "nha-minh"
    assert (
        "2/4"
        in phom(
            "learn", home / "lessons/nha-minh.yaml", "--step", {"en": "first", "vi": "cau-dau"}[tongue], typed="!\n" * 9
        ).stdout
    )
    assert json_lines(phom("stats", "--json"))[0]["lessons_done"] == 0
    phom("learn", "nha-minh", typed="!\n" * 9)
    assert json_lines(phom("stats", "--json"))[0]["lessons_done"] == 1


def test_a_teachers_text_stays_text(home):
    (home / "lessons").mkdir(parents=True)
    words = "[/x] [bỏ lượt] :smile: {a} %s"
    (home / "lessons/a.yaml").write_text(
        f'lesson: "a\'; --"\ntitle: "{words}\\e[2J"\nsteps: [{{id: a, say: "{words}\x1b[31m"}}]', encoding="utf-8"
    )
    for done in (phom("learn", "--list"), phom("learn", "a'; --", typed="\n")):
        assert words in done.stdout and "\x1b" not in done.stdout


def test_the_first_run_asks_only_for_the_language_and_the_menu_continues():
    assert "Bắt đầu học" in phom(typed="1\n1\n\n\nq\n").stdout
    second = phom(typed="1\n").stdout
    assert "1. Học tiếp" in second and "Bài 1/8" in second and "Language" not in second


@pytest.mark.slow
def test_glossary_exit_status_and_crib(tongue):
    assert "quân bị trói" in phom("glossary", "bi", "troi", "--lang", tongue).stdout
    missed = phom("glossary", "xoai")
    assert missed.returncode == 1 and "xoay" in missed.stderr
    crib = phom("glossary", "--crib", "--lang", tongue).stdout.splitlines()
    assert 0 < crib.index("") <= 23 and max(map(len, crib)) <= 80


@pytest.mark.slow
def test_settings_are_kept_checked_and_ignored_by_json(home, record):
    for words in (["language", "Tiếng Việt"], ["tai=no"], ["chips.eat", "1", "1", "1"]):
        assert phom("config", *words).returncode == 0
    assert phom("config", "chips.eat").stdout == "chips.eat: 1 1 1\n"
    assert phom("config", "players", "9").returncode == phom("config", "plyers", "3").returncode == 2
    assert "Lan đánh" in phom("replay", record).stdout
    assert "appears twice" in phom("analyze", "9h 9h", "--json").stdout
    (home / "settings.yaml").write_text("speed: [")
    assert "settings.yaml:1" in phom("glossary", "ca").stderr
    assert phom("config", "speed", "fast").returncode == 0
    assert (home / "settings.replaced-1.yaml").read_text() == "speed: ["


def test_settings_read_as_vietnamese_and_can_be_set_in_it(capsys):
    for words, said in (
        ("sức máy cao thủ", "sức máy: cao thủ"),
        ("so nguoi 3", "số người: 3"),
        ("tái không", "tái: không"),
    ):
        assert run(["--lang", "vi", "config", *words.split()]) == 0 and capsys.readouterr().out == f"{said}\n"
    for key, value in (("bots", "expert"), ("players", "3"), ("tai", "false")):
        assert run(["--lang", "vi", "config", key]) == 0 and capsys.readouterr().out == f"{key}: {value}\n"
    menu = phom("--lang", "vi", typed="config\n").stdout.partition("Quay lại")[2]
    assert "Nhịp máy đánh: vừa" in menu and not re.search("speed|normal|true|think_again|refuse", menu)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_in_vietnamese_has_no_english(command, capsys):
    assert run([*command.split(), "--help", "--lang", "vi"]) == 0
    shown = capsys.readouterr().out
    assert "--lang" in shown and not ENGLISH.search(shown)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ("lern", "learn"),
        ("practice --playrs 3", "--players"),
        ("practice --players 9", "--players"),
        ("practice --seed", "--seed"),
        ("practice --resume", "phom practice"),
        ("hint x --bot clever", "clever"),
        ("replay", "BIÊN-BẢN"),
        ("config chips.u -1", "1000000"),
        ("config chips.eat 1 -2 3", "1000000"),
        ("practice --hands -1", "--hands"),
        ("practice --bots easy,clever", "clever"),
        ("practice --players 4 --bots easy,hard", "--bots"),
        ("playbook extra", "extra"),
        ("stats --json=1", "--json"),
        ("analyze", "--file"),
        ("analyze 9h --table 8s 9s 10s", "9s"),
        ("practice -seed 1", "--seed"),
        ("analyze --file absent.yaml", "absent.yaml"),
        ("learn no-such", "no-such"),
        ("learn xoay --step nope", "nope"),
        ("puzzle --theme nope", "nope"),
        ("review", "phom practice"),
    ],
)
def test_a_wrong_call_exits_2_and_names_the_cause_in_vietnamese(call, named, capsys):
    assert run(["--lang=vi", *call.split()]) == 2
    out, err = capsys.readouterr()
    assert named in err and not ENGLISH.search(err) and out == ""


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp1258"])
@pytest.mark.slow
def test_output_in_an_old_encoding_stays_readable(encoding):
    environment = os.environ | {"PYTHONIOENCODING": encoding, "PHOM_LANG": "vi"}
    for words in (["glossary", "troi"], ["stats"], ["learn", "tonight-phom"]):
        done = subprocess.run([*PHOM, *words], input=b"", capture_output=True, env=environment)
        assert (done.returncode, done.stderr) == (0, b"") and b"??" not in done.stdout


def test_a_closed_pipe_leaves_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    for words in (["learn", "--list"], ["learn", "--list", "--json"], ["learn", "tonight-phom"]):
        assert subprocess.run([*PHOM, *words], input=b"", stdout=writing, stderr=subprocess.PIPE).stderr == b""


def test_light_commands_import_nothing_heavy():
    for words in (["glossary", "ca"], ["learn", "--list"], ["analyze", "9h"]):
        imported = phom(*words, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
        assert "typer" in imported and not re.search("numba|numpy|questionary|prompt_toolkit|fsrs", imported)


def test_the_rules_core_needs_only_the_standard_library():
    program = "import tutor.rules.game, tutor.rules.analysis"
    assert subprocess.run([sys.executable, "-S", "-c", program], cwd=ROOT).returncode == 0


def test_installed_from_a_wheel_it_finds_its_lessons_and_puzzles(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    program = "from tutor.course.library import Library, shipped; "
    program += "print(shipped('lessons'), len(Library().lessons), len(Library().puzzles))"
    installed, checkout = (
        subprocess.check_output([sys.executable, "-c", program], cwd=cwd, text=True).rsplit(" ", 2)
        for cwd in (tmp_path / "site", ROOT)
    )
    assert installed == [str(tmp_path / "site/tutor/lessons"), *checkout[1:]]


@pytest.mark.parametrize("cache", ["fresh", "unwritable"])
@pytest.mark.coach
@pytest.mark.slow
def test_two_first_runs_at_once_agree_and_so_does_one_that_cannot_cache(cache, record, tmp_path):
    call = [*PHOM, "hint", str(record), "--json", "--samples", "200"]
    environment = os.environ | {"PHOM_CACHE": str(tmp_path / "cache" if cache == "fresh" else record / "below-a-file")}
    environment["NUMBA_OPT"] = "0"  # It compiles sooner, and the numbers must be the same.
    runs = [
        subprocess.Popen(call, stdout=subprocess.PIPE, env=environment) for _ in range(2 if cache == "fresh" else 1)
    ]
    assert {each.communicate(timeout=240)[0] for each in runs} == {subprocess.check_output(call)}


def test_saving_keeps_another_record_and_an_export_replaces_no_other_file(record):
    assert "hand.replaced-1.yaml" in phom("practice", "--save", record).stdout
    assert record.with_name("hand.replaced-1.yaml").read_text() == RECORD
    before = record.read_text()
    assert phom("config", "--export", record).returncode == 1 and record.read_text() == before


def test_a_teachers_lesson_with_a_shipped_id_has_its_own_place_and_progress(home):
    (home / "lessons").mkdir(parents=True)
    (home / "lessons/mine.yaml").write_text("lesson: xoay\ntitle: Mine\nsteps: [{id: a, say: Hello}]")
    phom("learn", home / "lessons/mine.yaml", typed="\n")
    done = {line["id"]: line["done"] for line in json_lines(phom("learn", "--list", "--json"))}
    assert (done["xoay"], done["my-xoay"]) == (False, True)
    assert phom("check", "mine").returncode == 0


def test_a_repeated_key_spoils_only_its_own_position(tmp_path):
    (tmp_path / "p.yaml").write_text("- hand: Ah\n- hand: 2h\n  hand: 3h\n- hand: 4h\n")
    done = phom("analyze", "--file", tmp_path / "p.yaml", "--json")
    assert ([line.get("points") for line in json_lines(done)], done.returncode) == ([1, None, 4], 1)


DEAL = "2\n1\nA 2 3 4 5 6 7 8 9 K cơ\n"


@pytest.mark.slow
def test_the_file_that_was_asked_for_is_written_after_a_resume(tmp_path):
    phom("enter", "--save", "real.yaml", typed=DEAL, cwd=tmp_path)
    phom("enter", "--resume", typed="ù\n\n")
    phom("practice", "--save", "bots.yaml", "--players", 2, "--hands", 2, "--seed", 1, cwd=tmp_path)
    phom("practice", "--resume", typed="!\n" * 60)
    files = [tmp_path / name for name in ("real.yaml", "bots.yaml", "bots-2.yaml")]
    assert [bool(line.get("end")) for line in json_lines(phom("replay", *files, "--json"))] == [True] * 3


@pytest.mark.parametrize("command", ["enter", "enter --snapshot", "practice"])
@pytest.mark.parametrize("name", ["missing/hand.yaml", "notes.txt", "."])
def test_a_file_that_cannot_be_saved_to_is_refused_before_the_first_question(command, name, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert run([*command.split(), "--save", str(tmp_path / name)]) == 1
    out, err = capsys.readouterr()
    assert out == "" and str(tmp_path / name) in err


@pytest.mark.parametrize("variables", [{"LC_MESSAGES": "vi_VN"}, {"LANG": "vi_VN"}])
def test_the_systems_language_is_that_of_its_messages(variables, monkeypatch):
    monkeypatch.delenv("LC_ALL")
    for name, value in ({"LANG": "en_US.UTF-8"} | variables).items():
        monkeypatch.setenv(name, value)
    assert run(["--version"]) == 0 and language() == "vi"


@pytest.mark.parametrize(("encoding", "told"), [("utf-8-sig", {}), ("utf-16", {"PYTHONIOENCODING": "utf-16"})])
def test_piped_input_is_utf8_whatever_the_locale_unless_python_is_told_otherwise(encoding, told):
    environment = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"} | told
    subprocess.run([*PHOM, "pay"], input="Hùng, Tú\r\nTú ù tròn\r\n".encode(encoding), env=environment, check=True)
    assert saved_learner().evenings.recent()[0].seats == ("Hùng", "Tú")
