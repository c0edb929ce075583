"""Asking what to do next with an evening's sheet, up to the point at which it can be done."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, NamedTuple

from tutor.files.hands.scores import Heading
from tutor.notation.choices import match
from tutor.notation.folding import says, tidy
from tutor.notation.sheet_reader import Amend, Rename, Reseat, read_amendment, read_renaming, read_reseating, read_seats
from tutor.progress.sheet import Evening, SheetRow
from tutor.rules.calls import Call, Claim
from tutor.rules.errors import Ambiguous, Impossible, PhomError, Unreadable, because
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.session.blocks import Block, Grid, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.evening.hand_result import NotAResult, Result, ResultQuestions, read_call
from tutor.session.evening.opening import ask_past
from tutor.session.evening.pages import closing_blocks, said_text, seats_text, sheet_grid
from tutor.session.evening.seating import are_new, ask_seats, checked, seats_for
from tutor.session.interview import Interview
from tutor.session.prompts import Prompt
from tutor.session.taking_along import page_button
from tutor.text.calls import call_text
from tutor.text.language import t

_ROWS_TO_SHARE = 13
"""What a window of 24 rows leaves for the sheet's hands and the last hand's payments."""


class Settle(NamedTuple):
    """Write a hand on the sheet: a new one, or one in the place of ``line``."""

    call: Call
    result: Result
    line: SheetRow | None = None


class Strike(NamedTuple):
    """Strike a hand out, or bring back one that is."""

    line: SheetRow


class Simple(Enum):
    """A button that needs nothing said with it. Its value is what may be typed for it."""

    STEPS = ("next", "next hand", "ván tiếp")
    LEAVE = ("done", "xong")
    WHOLE = ("sheet", "xem sổ", "sổ", "xem")
    AMEND = ("correct", "edit", "sửa ván")
    SEATS = ("seats", "đổi chỗ")
    END = ("end", "settle up", "settle", "chốt sổ", "tính tiền", "kết thúc", "thanh toán")
    PAST = ("past", "sổ cũ")
    PAGE = ("page", "html", "trang")


class _Names(NamedTuple):
    """The players' names and nothing else, which may be their places or their seats."""

    names: tuple[str, ...]


Deed = Settle | Strike | Rename | Heading | Evening | None
"""A ``Heading`` takes the place of the evening's, an ``Evening`` is the one to turn to, and None is to stay."""
_Wish = Call | Amend | Rename | Reseat | _Names | Simple


def _button(wish: Simple) -> Button[Any]:
    return (
        page_button(wish) if wish is Simple.PAGE else Button(t(f"sheet.button.{wish.name.lower()}"), wish, wish.value)
    )


@dataclass(frozen=True)
class SheetQuestions:
    """The questions over one state of the sheet. ``news`` tells what was done last."""

    interview: Interview
    evening: Evening
    rules: HouseRules
    news: Sequence[Block]

    @property
    def title(self) -> str:
        return t("sheet.title_hand", number=self.evening.next_number)

    def deed(self, step_by_step: bool = False) -> Deed | Simple:
        """What to do next, or else to leave or to save the page. ``step_by_step`` skips the sheet."""
        if self.evening.heading.ended:
            return self._after_the_end()
        wish: _Wish | None = Simple.STEPS if step_by_step else self._ask()
        if wish is Simple.STEPS:
            try:
                return self._settled(self.title, Call(self.evening.seats, self.rules))
            except NotAResult as aside:
                wish = self._read(str(aside))
        if wish is Simple.WHOLE:
            wish = self._show_whole()
        if isinstance(wish, _Names):
            wish = self._places_or_seats(wish.names, Call(self.evening.seats, self.rules))
        match wish:
            case Call():
                return self._settled(self.title, wish)
            case Amend() | Simple.AMEND:
                return self._amended(wish if isinstance(wish, Amend) else self._ask_which())
            case Reseat() | Simple.SEATS:
                return replace(self.evening.heading, seats=self._seats(wish, self.evening.seats))
            case Rename():
                return wish
            case Simple.END:
                return self._ended()
            case Simple.PAST:
                return ask_past(self.interview)
        return wish if wish in (Simple.LEAVE, Simple.PAGE) else None

    def _offered(self) -> list[Simple]:
        early = (Simple.STEPS, Simple.LEAVE, Simple.SEATS)
        return list(Simple)[:-2] if self.evening.next_number > 1 else list(early)

    def _ask(self) -> _Wish:
        evening, seats = self.evening, self.evening.seats
        news = [block for block in self.news if not (isinstance(block, Para) and block.minor)]  # The sheet says it.
        told = sum(len(block.rows) if isinstance(block, Grid) else 1 for block in news)
        sheet = [sheet_grid(evening, max(_ROWS_TO_SHARE - 1 - told, 1))] if evening.next_number > 1 else []
        examples = [t(f"sheet.example_{len(seats)}", names=seats), t("sheet.example_u", name=seats[1])]
        how = [] if evening.hands[1:] else [Para(t("sheet.examples", places=examples[0], u=examples[1]), "quiet")]
        page = Page((*sheet, *news, Para(seats_text(evening)), *how))
        prompt = Prompt(self.title, page, t("sheet.how_did_it_go", number=evening.next_number))
        choose = Choose(tuple(map(_button, self._offered())))
        wish: _Wish = self.interview.choose(prompt, choose, self._read)
        return wish

    def _show_whole(self, running: bool = False) -> _Wish | None:
        """Shows every hand. Anything that the sheet takes can be typed over it."""
        other = Button(t("sheet.each_hand" if running else "sheet.running"), "other")
        choose: Choose[Any] = Choose(
            (Button(t("house.back"), None), other, *map(_button, (Simple.AMEND, Simple.PAST, Simple.PAGE)))
        )
        prompt = Prompt(t("sheet.title"), Page((sheet_grid(self.evening, running=running),)))
        wish: _Wish | str | None = self.interview.choose(prompt, choose, self._read)
        return self._show_whole(not running) if isinstance(wish, str) else wish

    def _read(self, text: str) -> _Wish:
        simple = [*self._offered(), *[Simple.PAST, Simple.PAGE] * (self.evening.next_number > 1)]
        if (place := match(text, [each.value for each in simple])) is not None:
            return simple[place]
        if renaming := read_renaming(text, self.evening.people):
            return renaming
        if amend := read_amendment(text, self.evening.next_number - 1):
            line = self._line(amend.number)
            if amend.strike and line.hand.struck:
                raise Impossible(because("struck_already", number=line.number))
            if amend.line:
                self._read_for(amend.line, _call_for(line))
            return amend
        return self._read_for(text, Call(self.evening.seats, self.rules))

    def _read_for(self, text: str, call: Call) -> Call | Reseat | _Names:
        """Reads a line about one hand: how it went, or who played it."""
        people = self.evening.people
        try:
            told = read_call(text, call)
        except Unreadable as error:
            if wish := read_reseating(text, call.names, people):
                return checked(wish, people)
            with suppress(PhomError):
                if len(names := read_seats(text, people)) > 1 and set(names) <= set(people):
                    return _Names(names) if set(names) == set(call.names) else Reseat(names)
            for name in (each for each in people if each not in call.names):
                if any(says(word, name.split()[-1]) for word in text.replace(",", " ").split()):
                    raise Impossible(because("sits_out", name=name)) from error
            raise
        # “An” with its capital is the person, and not “ăn”, even while An sits out.
        named = set(re.findall(r"\w+", tidy(text))) - {name.split()[-1] for name in call.names}
        if absent := [name for name in people if (word := name.split()[-1]).istitle() and word in named]:
            raise Impossible(because("sits_out", name=absent[0]))
        reseating = None
        with suppress(PhomError):
            reseating = read_reseating(text, call.names, people)
        if reseating:  # Without its marks, “tu nghi” is a place for Nghi, and a rest for Tư.
            other = t("sheet.seats", names=" → ".join(reseating.seats))
            raise Ambiguous(because("call_two_ways", one=call_text(told), other=other))
        return told

    def _is_aside(self, text: str) -> bool:
        return not isinstance(self._read(text), Call)

    def _line(self, number: int) -> SheetRow:
        lines = {line.number: line for line in self.evening.lines}
        if number not in lines:
            raise Impossible(because("no_such_row" if lines else "no_rows", number=number, last=max(lines, default=0)))
        return lines[number]

    def _settled(self, title: str, call: Call, line: SheetRow | None = None) -> Settle:
        is_aside = (lambda text: False) if line else self._is_aside
        return Settle(call, ResultQuestions(self.interview, title, call, is_aside).result(), line)

    def _places_or_seats(self, names: tuple[str, ...], call: Call) -> Call | Reseat:
        places = [Claim("place", call.names.index(name), place) for place, name in enumerate(names[:-1])]
        buttons: tuple[Button[Call | Reseat], ...] = (
            Button(t("sheet.as_places", name=names[0]), call.taking(places), ("places", "hạng")),
            Button(t("sheet.as_seats"), Reseat(names), ("seats", "chỗ")),
        )
        return self.interview.choose(
            Prompt(self.title, question=t("sheet.places_or_seats", names=names)), Choose(buttons)
        )

    def _seats(self, wish: Reseat | Simple, seats: tuple[str, ...]) -> tuple[str, ...]:
        wish = wish if isinstance(wish, Reseat) else ask_seats(self.interview, self.title, seats, self.evening.people)
        new = [name for name in (*wish.seats, wish.joining) if name and name not in self.evening.people]
        return seats_for(self.interview, self.title, wish) if are_new(self.interview, self.title, new) else seats

    def _ask_which(self) -> Amend | None:
        hands = [Button[Amend | None](said_text(line), Amend(line.number)) for line in self.evening.lines]
        choose = Choose((*hands, Button[Amend | None](t("house.back"), None)), max(len(hands) - 1, 0), listed=True)
        return self.interview.choose(Prompt(t("sheet.title"), question=t("sheet.which_hand")), choose)

    def _amended(self, amend: Amend | None) -> Deed:
        if amend is None:
            return None
        line, title = self._line(amend.number), t("sheet.title_amend", number=amend.number)
        call = _call_for(line)
        wish: Any = Strike(line) if amend.strike else self._read_for(amend.line, call) if amend.line else Simple.AMEND
        while not (wish is None or isinstance(wish, Strike)):
            if isinstance(wish, _Names):
                wish = self._places_or_seats(wish.names, call)
            if isinstance(wish, Call) or wish is Simple.STEPS:
                return self._settled(title, call if wish is Simple.STEPS else wish, line)
            if wish is not Simple.AMEND:
                call = replace(call, names=self._seats(wish, call.names))
            wish = self._ask_anew(title, line, call)
        deed: Strike | None = wish
        return deed

    def _ask_anew(self, title: str, line: SheetRow, call: Call) -> Any:
        strike = Button(t("sheet.unstrike" if line.hand.struck else "sheet.strike"), Strike(line), ("gạch", "strike"))
        buttons = Button(t("house.back"), None), _button(Simple.STEPS), strike, _button(Simple.SEATS)
        page = Page((Para(said_text(line)), Para(t("sheet.sat", names=" → ".join(call.names)))))
        prompt = Prompt(title, page, t("sheet.how_was_it", number=line.number))
        return self.interview.choose(prompt, Choose[Any](buttons), lambda text: self._read_for(text, call))

    def _ended(self) -> Heading:
        evening, heading = self.evening, replace(self.evening.heading, ended="shared")
        if not evening.pot:
            return heading
        buttons = (
            Button(t("sheet.share_pot"), heading, ("share", "chia")),
            Button(t("sheet.carry_pot"), replace(heading, ended="carried"), ("keep", "để lại")),
            *(
                Button(t("sheet.give_pot", name=name), replace(heading, ended="given", given_to=name), (name,))
                for name in evening.people
            ),
        )
        prompt = Prompt(t("sheet.title_end"), question=t("sheet.pot_fate", pot=evening.pot))
        return self.interview.choose(prompt, Choose(buttons, listed=True))

    def _after_the_end(self) -> Deed | Simple:
        evening, closing = self.evening, closing_blocks(self.evening)
        page = Page((sheet_grid(evening, max(_ROWS_TO_SHARE + 1 - len(evening.transfers), 1)), *closing))
        reopen = Button(t("sheet.reopen"), replace(evening.heading, ended=None, given_to=None), ("reopen", "mở lại"))
        buttons = Button(t("review.done"), Simple.LEAVE, Simple.LEAVE.value), _button(Simple.WHOLE), reopen
        more = map(_button, (Simple.PAST, Simple.PAGE))
        wish = self.interview.choose(Prompt(t("sheet.title_end"), page), Choose[Any]((*buttons, *more)))
        if wish is Simple.WHOLE:
            whole = Page((sheet_grid(evening), *(Para(said_text(line), "quiet", minor=True) for line in evening.lines)))
            return self.interview.choose(Prompt(t("sheet.title"), whole), Choose((Button(t("house.back"), None),)))
        deed: Deed | Simple = ask_past(self.interview) if wish is Simple.PAST else wish
        return deed


def _call_for(line: SheetRow) -> Call:
    """An empty call with the seats and the rules of that hand."""
    return Call(line.hand.names, line.hand.rules or DEFAULT_RULES)
