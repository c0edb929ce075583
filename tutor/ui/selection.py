"""What the keys do at one prompt of the picker. The result is the line that could have been typed."""

from tutor.notation.card_reader import LONGEST_TEXT, Row
from tutor.rules.cards import Card
from tutor.rules.moves import Discard, Lay
from tutor.session.screen import Choose, Hand, Option, Pause, Pick, Prompt
from tutor.text.language import t

_STEPS = {"left": -1, "up": -1, "s-tab": -1, "right": 1, "down": 1, "tab": 1}
_PAGE = 8
_TYPED_AS = {"hint": "?", "answer": "!", "undo": "undo", "help": "help", "quit": "q"}


class Selection:
    def __init__(self, prompt: Prompt, before: "Selection | None" = None) -> None:
        self.prompt, self.control = prompt, prompt.control
        self.typed = ""
        self.marks: list[int] = []
        """Places along the row, in the order of marking. For cạ, every two are one pair."""
        self.menu: Selection | None = None
        self.scroll: int | None = None
        self.warned = False
        self.cursor = self._first_place()
        if before and (before.control, before.prompt.blocks) == (self.control, prompt.blocks):
            self.cursor, self.marks = before.cursor, before.marks if self._keeps_marks() else []

    def _keeps_marks(self) -> bool:
        """So that a partly right answer can be finished, and a hint loses nothing."""
        return isinstance(self.control, Pick) and self.control.mode in ("many", "pairs")

    @property
    def cards(self) -> Row:
        if not isinstance(self.control, Pick):
            return ()
        hands = [block for block in self.prompt.blocks if isinstance(block, Hand)]
        return self.control.pool or (hands[-1].cards if hands else ())

    @property
    def marked_cards(self) -> list[Card]:
        return [self.cards[place] for place in self.marks]

    @property
    def stops(self) -> int:
        if isinstance(self.control, Pick):
            return len(self.cards) + bool(self.control.extra)
        return len(self.control.options) if isinstance(self.control, Choose) else 0

    def _first_place(self) -> int:
        if isinstance(self.control, Pick) and self.control.start in self.cards:
            return self.cards.index(self.control.start)
        if isinstance(self.control, Pick) and self.control.mode in ("discard", "lay") and not self.control.wary:
            return len(self.cards) - 1  # The rác end, where a hasty Enter does least harm.
        return self.control.start if isinstance(self.control, Choose) else 0

    def press(self, key: str) -> str | None:
        """Takes a key by its name. Returns the line, once there is one."""
        if self.menu:
            return self._from_menu("" if key == "escape" else self.menu.press(key))
        if key == "enter":
            return self.typed if self.typed.strip() else self._chosen()
        self.warned = False
        if key == "escape":
            self._escape()
        elif key == "backspace":
            self.typed, self.marks = self.typed[:-1], self.marks if self.typed else self.marks[:-1]
        elif key in _STEPS and self.stops:
            self.cursor = (self.cursor + _STEPS[key]) % self.stops
        elif key in ("home", "end") and self.stops:
            self.cursor = 0 if key == "home" else self.stops - 1
        elif key in ("pageup", "pagedown", "up", "down"):
            self._page((1 if key.endswith("down") else -1) * (_PAGE if key.startswith("page") else 1))
        return None

    def write(self, text: str) -> str | None:
        if self.menu:
            return self._from_menu(self.menu.write(text))
        if not self.typed and text in ("?", "!"):
            return text
        if not self.typed and text == " ":
            return self._mark()
        self.typed = (self.typed + text)[: LONGEST_TEXT + 1]
        return None

    def _from_menu(self, chosen: str | None) -> str | None:
        if chosen is not None:
            self.menu = None
        return chosen or None

    def _escape(self) -> None:
        if self.typed:
            self.typed = ""
            return
        commands = (*self.prompt.commands, "help", "quit")
        options = [Option(_TYPED_AS[command], t(f"ui.menu.{command}")) for command in commands]
        if isinstance(self.control, Pick) and self.control.mode in ("discard", "lay") and self.control.extra:
            options.insert(0, self.control.extra)
        self.menu = Selection(
            Prompt(t("ui.menu.title"), control=Choose((Option("", t("ui.menu.back")), *options), listed=True))
        )

    def _page(self, lines: int) -> None:
        if isinstance(self.control, Choose) and self.control.listed:
            self.cursor = max(0, min(self.stops - 1, self.cursor + lines))
        else:
            self.scroll = (self.scroll or 0) + lines

    def _mark(self) -> str | None:
        control = self.control
        if isinstance(control, Pause):
            return ""
        many = (
            control.many
            if isinstance(control, Choose)
            else isinstance(control, Pick) and control.mode in ("many", "pairs", "lay")
        )
        if not many or (isinstance(control, Pick) and self.cursor >= len(self.cards)):
            return None
        if isinstance(control, Pick) and control.mode == "pairs":
            self._mark_in_pair()
        elif self.cursor in self.marks:
            self.marks.remove(self.cursor)
        else:
            self.marks.append(self.cursor)
        return None

    def _mark_in_pair(self) -> None:
        """Marking a pair that is there already takes it away."""
        if len(self.marks) % 2 == 0:
            self.marks.append(self.cursor)
            return
        pair = {self.marks.pop(), self.cursor}
        pairs = [set(self.marks[start : start + 2]) for start in range(0, len(self.marks), 2)]
        if len(pair) == 2:
            pairs = [other for other in pairs if other != pair] if pair in pairs else [*pairs, pair]
        self.marks = [place for each in pairs for place in sorted(each)]

    def _chosen(self) -> str | None:
        control = self.control
        if isinstance(control, Choose):
            return " ".join(control.options[place].answer for place in self.marks or [self.cursor])
        if not isinstance(control, Pick):
            return "" if isinstance(control, Pause) else None
        if self.cursor >= len(self.cards):
            return control.extra.answer if control.extra else None
        marked, pointed = self.marked_cards, self.cards[self.cursor]
        if control.mode in ("discard", "lay") and not marked:
            if control.wary and not self.warned:
                self.warned = True
                return None
            return str(Discard(pointed))
        if control.mode == "lay":
            return f"send {marked[0]}" if len(marked) == 1 else str(Lay(frozenset(marked)))
        if control.mode == "pairs" and (len(marked) % 2 or not marked):
            self._mark_in_pair()
            return None
        if len(marked) < control.fewest > 1:
            return self._mark()
        return " ".join(map(str, marked or [pointed]))
