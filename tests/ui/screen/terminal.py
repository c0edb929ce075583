"""The real program in a pseudo-terminal, read through a terminal emulator."""

import os
import time

import pexpect
import pyte
from support import PHOM

UP, DOWN, RIGHT, LEFT, HOME, END = (f"\x1b[{letter}" for letter in "ABCDHF")
ENTER, ESCAPE, TAB, PAGE_UP = "\r", "\x1b", "\t", "\x1b[5~"
VARIABLES = {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"}


class Terminal:
    def __init__(self, *arguments, size=(80, 24), program=PHOM, **variables):
        self.screen = pyte.Screen(*size)
        self.stream, self.raw = pyte.ByteStream(self.screen), b""
        words, environment = [*program[1:], *map(str, arguments)], os.environ | VARIABLES | variables
        self.child = pexpect.spawn(program[0], words, dimensions=size[::-1], env=environment)
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self):
        """What came: empty if nothing did, and None at the end."""
        try:
            data = self.child.read_nonblocking(65536, 0.05)
        except pexpect.TIMEOUT:
            return b""
        except pexpect.EOF:
            return None
        self.raw += data
        self.stream.feed(data)
        return data

    def see(self, words):
        """Waits until the screen has these words and stands still."""
        deadline = time.monotonic() + 60
        while (data := self.read()) or words not in self.text:
            assert data is not None and time.monotonic() < deadline, f"no {words!r} in\n{self.text}"

    def press(self, keys, then):
        self.child.send(keys)
        self.see(then)

    def place_of(self, words, nth=-1):
        """The column and the row, from 1, of the last place that has these words, or of the nth."""
        places = [(line.index(words) + 1, row) for row, line in enumerate(self.screen.display, 1) if words in line]
        assert places, f"no {words!r} in\n{self.text}"
        return places[nth]

    def click(self, words, then, nth=-1):
        column, row = self.place_of(words, nth)
        self.press(f"\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m", then)

    def wheel_down(self, words, steps, then):
        column, row = self.place_of(words)
        for _ in range(steps):
            self.press(f"\x1b[<65;{column};{row}M", "")
        self.see(then)

    def leave(self, keys):
        self.child.send(keys)
        deadline = time.monotonic() + 60
        while self.read() is not None:
            assert time.monotonic() < deadline, self.text
        self.child.close()
        assert b"Traceback" not in self.raw
        assert self.raw.count(b"\x1b[?1049h") == self.raw.count(b"\x1b[?1049l")
        assert self.raw.rfind(b"\x1b[?1000h") <= self.raw.rfind(b"\x1b[?1000l")  # The mouse is given back.
        return self.child.exitstatus
