"""The real program in a pseudo-terminal, read through a terminal emulator."""

import os
import re
import time

import pytest
from support import PHOM, RECORD, json_lines, phom

pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")

RIGHT, LEFT, DOWN, ENTER, ESCAPE = "\x1b[C", "\x1b[D", "\x1b[B", "\r", "\x1b"
HOME, END = "\x1b[H", "\x1b[F"


class Terminal:
    def __init__(self, *arguments, **environment):
        self.screen = pyte.Screen(80, 24)
        self.stream, self.raw = pyte.ByteStream(self.screen), b""
        variables = os.environ | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"} | environment
        self.child = pexpect.spawn(PHOM[0], [*PHOM[1:], *map(str, arguments)], dimensions=(24, 80), env=variables)
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self):
        try:
            data = self.child.read_nonblocking(65536, 0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self.stream.feed(data)
        return True

    def see(self, words):
        deadline = time.monotonic() + 60
        while words not in self.text:
            assert self.read() and time.monotonic() < deadline, f"no {words!r} in\n{self.text}"

    def press(self, keys, then):
        self.child.send(keys)
        self.see(then)

    def leave(self, keys):
        self.child.send(keys)
        deadline = time.monotonic() + 60
        while self.read():
            assert time.monotonic() < deadline, self.text
        self.child.close()
        assert b"Traceback" not in self.raw
        assert self.raw.count(b"\x1b[?1049h") == self.raw.count(b"\x1b[?1049l")
        return self.child.exitstatus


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


def test_a_lesson_through_the_picker(lesson):
    terminal = Terminal("learn", lesson)
    terminal.see("Mine [/x] · 1/4")
    terminal.press(ENTER, "Which cards are bound?")
    terminal.press(" " + ENTER, "1 more card is missing")
    terminal.press(RIGHT * 2 + " " + ENTER, "Right.")
    terminal.press(ENTER + " " + RIGHT * 2 + " " + ENTER, "7♥ 9♠ is no cạ")
    terminal.press("7 cơ 9 cơ, 9h 9s" + ENTER, "Right.")
    terminal.press(ENTER + RIGHT + " " + LEFT + " " + ENTER, "Points: Hoa 5, Lan 9.")
    assert terminal.leave(ENTER) == 0
    assert "Lesson done" in terminal.text


def test_a_hand_through_the_picker(tmp_path):
    phom("config", "speed", "instant")
    phom("config", "think_again", "no")
    (tmp_path / "hand.yaml").write_text(RECORD.replace("  - eat\n", ""))
    terminal = Terminal("practice", "--from", tmp_path / "hand.yaml", "--hands", 1, "--lang", "vi")
    terminal.see("Cửa trên đánh J♥")
    terminal.press(RIGHT + ENTER, "* bị trói")
    terminal.press(HOME + RIGHT + ENTER, "10♥ bị trói")
    terminal.press("?", "Gợi ý 1/3")
    terminal.press(ESCAPE, "Các lệnh")
    terminal.press(DOWN * 4 + ENTER, "Đã đi lại")
    terminal.press("ăn\rKc\rbốc\r8c\rbốc\r4s\rbốc\r", "đến lượt bạn hạ")
    terminal.press("6d 7d 8d\r", "6♦ 7♦ 8♦")
    terminal.press(f"{HOME} {RIGHT} {RIGHT} {RIGHT} {ENTER}", "9♥ 10♥ [J♥] Q♥")
    terminal.press("!", "Xem lại ván này")
    terminal.press(RIGHT + ENTER, "Bài lúc đó")
    terminal.press(END + ENTER, "Kết thúc")
    assert terminal.leave(ENTER) == 0
    assert json_lines(phom("stats", "--json"))[0]["hands_played"] == 1


def test_a_key_skips_the_wait_and_does_nothing_else():
    phom("config", "speed", "slow")
    terminal = Terminal("practice", "--seed", 1)
    terminal.see("Any key skips the wait")
    terminal.press(ENTER, "Draw, or eat it?")
    assert terminal.leave("q\r") == 0
    assert "Draw, or eat it?" in phom("practice", "--resume").stdout


@pytest.mark.parametrize("key", ["\x03", "\x04"])
def test_ctrl_c_and_ctrl_d_leave_quietly_with_the_place_saved(lesson, key):
    terminal = Terminal("learn", lesson)
    terminal.see("The idea.")
    terminal.press(ENTER, "2/4")
    assert terminal.leave(key) == 0
    assert "2/4" in phom("learn", lesson).stdout


def test_ctrl_c_in_a_rollout_leaves_quietly(tmp_path):
    (tmp_path / "hand.yaml").write_text(RECORD)
    terminal = Terminal("hint", *[tmp_path / "hand.yaml"] * 50)
    terminal.see("you go ù")
    assert terminal.leave("\x03") == 130


def test_the_menu_asks_for_the_language_and_starts_the_course():
    terminal = Terminal()
    terminal.see("Tiếng Việt")
    terminal.press(DOWN + ENTER, "Bắt đầu học")
    terminal.press(ENTER, "1/")
    terminal.press("q\r", "Học tiếp")
    assert terminal.leave("q") == 0


def test_resizing_redraws_compactly(tmp_path):
    (tmp_path / "hand.yaml").write_text(RECORD)
    terminal = Terminal("practice", "--from", tmp_path / "hand.yaml")
    terminal.see("└──┘")
    terminal.screen.resize(10, 60)
    terminal.child.setwinsize(10, 60)
    terminal.see("9♥ 10♥  J♥  Q♥")
    assert terminal.leave("\x04") == 0


def test_no_color_ascii_and_dumb_terminals(lesson):
    plain = Terminal("learn", lesson, "--step", "bound", NO_COLOR="1", PYTHONIOENCODING="ascii")
    plain.see("| h|")
    assert plain.leave("\x04") == 0 and not re.search(rb"\x1b\[[\d;]*38;5", plain.raw)
    dumb = Terminal("learn", lesson, "--step", "bound", TERM="dumb")
    dumb.see("jack of hearts")
    assert dumb.leave("\x04") == 0 and b"\x1b" not in dumb.raw


def test_a_hasty_enter_neither_discards_an_unlaid_hand_nor_answers_with_one_card(tmp_path):
    steps = "[{id: a, ask: find-phom, hand: 4h 5h 6h 9s}, {id: b, ask: finish, hand: 2s 2d 2c 9s Kd}]"
    (tmp_path / "a.yaml").write_text(f"lesson: a\ntitle: a\nsteps: {steps}")
    terminal = Terminal("learn", tmp_path / "a.yaml")
    terminal.see("Pick one phỏm")
    terminal.press((ENTER + RIGHT) * 3 + ENTER, "Right.")
    terminal.press(ENTER + ENTER, "Nothing is laid yet")
    assert terminal.leave("\x04") == 0
    assert json_lines(phom("stats", "--json"))[0]["due"] == 0
