"""The keys, in the real program."""

import re
import shlex
import signal
import time

import pytest
from support import PHOM, RECORD, json_lines, phom
from terminal import DOWN, END, ENTER, ESCAPE, HOME, LEFT, PAGE_UP, RIGHT, TAB, UP, Terminal


@pytest.fixture
def lesson(tmp_path):
    text = """\
lesson: mine
title: "Mine [/x]"
steps:
  - {id: idea, say: The idea.}
  - {id: bound, ask: bound, hand: 10h Jh Qh 2c, eaten: Jh}
  - {id: ca, ask: find-ca, hand: 7h 9h 9s}
  - {id: rank, ask: rank, seats: [{hand: 9h}, {hand: 5s}]}
"""
    (tmp_path / "lesson.yaml").write_text(text)
    return tmp_path / "lesson.yaml"


def test_a_lesson_by_keys(lesson):
    terminal = Terminal("learn", lesson)
    terminal.see("Mine [/x] · 1/4")
    terminal.press("xyzzy" + ENTER, "“xyzzy” is not a command")
    terminal.press(ENTER, "Which cards are bound?")
    terminal.press(" " + ENTER, "1 more card is missing")
    terminal.press("Qh", "Enter: add to 10♥")
    terminal.press(ENTER, "Right.")
    terminal.press(ENTER + " " + RIGHT * 2 + " " + ENTER, "7♥ 9♠ is no cạ")
    terminal.press("7 cơ 9 cơ, 9h 9s" + ENTER, "Right.")
    terminal.press(ENTER + RIGHT + " " + LEFT + " " + ENTER, "Points: Hoa 5, Lan 9.")
    terminal.press(ENTER, "Try new cards")
    assert terminal.leave(ENTER) == 0
    assert "Lesson done" in terminal.text


@pytest.mark.coach
def test_a_hand_by_keys(tmp_path, quick):
    (tmp_path / "hand.yaml").write_text(RECORD.replace("  - eat\n", ""))
    terminal = Terminal("practice", "--from", tmp_path / "hand.yaml", "--hands", 1, "--lang", "vi")
    terminal.see("Cửa trên đánh J♥")
    terminal.press(RIGHT + ENTER, "trói")
    terminal.press(HOME + RIGHT + ENTER, "10♥ bị trói")
    terminal.press("?", "Gợi ý 1/3")
    terminal.press(ESCAPE, "Các lệnh")
    terminal.press(DOWN * 3 + ENTER, "Đã đi lại")
    terminal.press("ăn\rKc\rbốc\r8c\rbốc\r4s\rbốc\r", "đến lượt bạn hạ")
    terminal.press("6d 7d 8d\r", "6♦ 7♦ 8♦")
    terminal.press(f"{HOME} {RIGHT} {RIGHT} {RIGHT} {ENTER}", "9♥ 10♥ [J♥] Q♥")
    terminal.press("!", "Xem lại ván này")
    terminal.press(RIGHT + ENTER, "Lưu làm câu đố")
    terminal.press(HOME + "%", "Mọi nước")
    terminal.press(DOWN * 2, "Lan có thể đang cầm")
    terminal.press(TAB * 2 + ENTER, "Úp bài lại")
    terminal.press(END + ENTER, "Kết thúc")
    assert terminal.leave(ENTER) == 0
    assert json_lines(phom("stats", "--json"))[0]["hands_played"] == 1


def test_the_line_is_edited_as_in_a_shell_and_a_split_arrow_is_one_key(lesson):
    terminal = Terminal("learn", lesson, "--step", "bound")
    terminal.see("Enter: Mark 10♥")
    terminal.child.send(ESCAPE)
    time.sleep(0.15)
    terminal.press("[C", "Enter: Mark J♥")
    assert "Commands" not in terminal.text
    terminal.press("nonsense" + LEFT + "\x15", "Enter: Mark J♥")
    terminal.press("0h junk\x17Qh\x011", "> 10h Qh")
    terminal.press(ENTER, "Right.")
    assert terminal.leave("\x04") == 0


def test_ctrl_z_suspends_and_fg_brings_the_screen_back(lesson):
    terminal = Terminal("--norc", "-i", program=["bash"], PS1="ready$ ")
    terminal.see("ready$")
    terminal.press(shlex.join([*PHOM, "learn", str(lesson)]) + ENTER, "The idea.")
    terminal.press("\x1a", "Stopped")
    assert terminal.raw.rfind(b"\x1b[?1049l") > terminal.raw.rfind(b"\x1b[?1049h")
    terminal.press("clear; fg\r", "Enter: Go on")
    terminal.press(ENTER, "2/4")
    terminal.press("q\r", "place is saved")
    assert terminal.leave("exit\r") == 0


def test_an_enter_straight_after_a_hint_plays_nothing_and_a_word_typed_in_a_wait_is_whole(record):
    phom("config", "speed", "slow")
    terminal = Terminal("practice", "--from", record)
    terminal.see("Discard a card")
    terminal.press("?" + ENTER, "Hint 1/3")
    terminal.press("Kc" + ENTER, "Any key skips the wait")
    terminal.press("draw" + ENTER, "nọc 5")
    assert terminal.leave("\x04") == 0


@pytest.mark.slow
def test_a_key_skips_the_wait_and_does_nothing_else():
    phom("config", "speed", "slow")
    terminal = Terminal("practice", "--seed", 1)
    terminal.see("Any key skips the wait")
    terminal.press(ENTER, "Draw, or eat it?")
    assert terminal.leave("q\r") == 0
    assert "Draw, or eat it?" in phom("practice", "--resume").stdout


@pytest.mark.parametrize("key", ["\x03", "\x04"])
@pytest.mark.slow
def test_ctrl_c_and_ctrl_d_leave_quietly_with_the_place_saved(lesson, key):
    terminal = Terminal("learn", lesson)
    terminal.see("The idea.")
    terminal.press(ENTER, "2/4")
    assert terminal.leave(key) == 0
    assert "2/4" in phom("learn", lesson).stdout


@pytest.mark.coach
@pytest.mark.slow
def test_ctrl_c_in_a_rollout_leaves_quietly(record):
    terminal = Terminal("hint", *[record] * 50)
    terminal.see("Throw K♣")
    assert terminal.leave("\x03") == 130


def test_home_asks_for_the_language_and_never_leaves_the_full_screen():
    terminal = Terminal()
    terminal.see("Tiếng Việt")
    terminal.press(DOWN + ENTER, "Bắt đầu học")
    terminal.press(ENTER, "1/")
    terminal.press("q\r", "Học tiếp")
    terminal.press(DOWN + RIGHT + DOWN * 3, "Đánh trọn ván")
    terminal.press(RIGHT * 2 + ENTER, "Màu chất: hai màu")
    terminal.press(DOWN * 2 + ENTER + DOWN * 2 + ENTER + HOME + ENTER, "┌─────┐")
    terminal.press(UP * 4, "» Học tiếp")
    assert terminal.leave("q") == 0 and terminal.raw.count(b"\x1b[?1049h") == 1


@pytest.mark.slow
def test_alt_keys_edit_the_line_as_in_a_shell_and_are_never_esc(lesson):
    terminal = Terminal("learn", lesson, "--step", "bound")
    terminal.see("Enter: Mark 10♥")
    terminal.press("\x1bb\x1b[1;3D" + RIGHT, "Enter: Mark J♥")
    terminal.press("one two three\x1b\x7f\x1bzsix", "> one two six")
    terminal.press("\x1bb\x1b[1;3D\x1b[1;3D1\x1bf2", "> 1one2 two six")
    terminal.press(ESCAPE, "Enter: Mark J♥")
    terminal.press(ESCAPE, "Commands")
    assert terminal.leave("\x04") == 0


def test_a_one_shot_question_takes_alt_and_ctrl_z_as_a_shell_does(first_release):
    terminal = Terminal("--norc", "-i", program=["bash"], PS1="ready$ ")
    terminal.see("ready$")
    terminal.press(shlex.join([*PHOM, "config", "--reset", "--lang", "en"]) + ENTER, "Erase all")
    terminal.press("\x1bb" + DOWN, "» Yes")
    terminal.press("\x1a", "Stopped")
    terminal.press("clear; fg\r", "» Yes")
    terminal.press(ESCAPE, "Nothing was changed")
    assert terminal.leave("exit 0\r") == 0


def test_closing_the_window_backs_the_sitting_up(lesson, home):
    terminal = Terminal("learn", lesson)
    terminal.see("The idea.")
    terminal.child.kill(signal.SIGHUP)
    terminal.leave("")
    assert len(list((home / "backups").iterdir())) == 1


def test_the_spinner_shows_no_escape_from_a_files_name(tmp_path):
    (file := tmp_path / "a\x1b]0;x\x07.yaml").write_text("lesson: a\ntitle: a\nsteps: [{id: a, say: b}]")
    terminal = Terminal("check", file)
    assert terminal.leave("") == 0 and "a\ufffd]0;x".encode() in terminal.raw and b"\x1b]0;" not in terminal.raw


def test_resizing_redraws_and_what_does_not_fit_scrolls(record):
    terminal = Terminal("practice", "--from", record)
    terminal.see("Discard a card")
    for size, keys, words in (((140, 40), "", "Moves ─"), ((60, 9), "", "9♥ 10♥  J♥  Q♥"), ((60, 9), PAGE_UP, "Lan")):
        terminal.screen.resize(*size[::-1])
        terminal.child.setwinsize(*size[::-1])
        terminal.press(keys, words)
    terminal.child.setwinsize(2, 9)
    assert terminal.leave("\x04") == 0


@pytest.mark.slow
def test_no_color_ascii_sixteen_colours_and_dumb_terminals(lesson):
    plain = Terminal("learn", lesson, "--step", "bound", NO_COLOR="1", PYTHONIOENCODING="ascii")
    plain.see("|  h  |")
    assert plain.leave("\x04") == 0 and plain.raw.isascii() and not re.search(rb"\x1b\[[\d;]*[349]\d[;m]", plain.raw)
    sixteen = Terminal("learn", lesson, "--step", "bound", TERM="xterm", COLORTERM="")
    sixteen.see("Which cards")
    assert sixteen.leave("\x04") == 0 and b";42m" in sixteen.raw and b"8;5;" not in sixteen.raw
    dumb = Terminal("learn", lesson, TERM="dumb")
    dumb.see("The idea.")
    dumb.press("xyzzy\r", "not a command")
    dumb.press(ENTER, "jack of hearts")
    assert dumb.leave("\x04") == 0 and b"\x1b" not in dumb.raw


def test_a_hasty_enter_neither_discards_an_unlaid_hand_nor_answers_with_one_card(tmp_path):
    steps = "[{id: a, ask: find-phom, hand: 4h 5h 6h 9s}, {id: b, ask: finish, hand: 2s 2d 2c 9s Kd}]"
    (tmp_path / "a.yaml").write_text(f"lesson: a\ntitle: a\nsteps: {steps}")
    terminal = Terminal("learn", tmp_path / "a.yaml")
    terminal.see("Pick one phỏm")
    terminal.press((ENTER + RIGHT) * 3 + ENTER, "Right.")
    terminal.press(ENTER * 4, "Enter: Unmark 2♠")
    assert terminal.leave("\x04") == 0
    assert json_lines(phom("stats", "--json"))[0]["due"] == 0
