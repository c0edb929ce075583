"""The forms that an answer can take. Each reads a typed answer, and writes one in a way that could be typed."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from tutor.notation.card_reader import Row, read_card, read_row
from tutor.notation.choices import Leeway, match, says_none
from tutor.notation.folding import excerpt, fold
from tutor.notation.move_reader import read_move
from tutor.notation.number_reader import number_said
from tutor.rules.cards import Card, Cards
from tutor.rules.clock import Phase
from tutor.rules.errors import Unreadable, because
from tutor.rules.legality import verify
from tutor.rules.moves import Moves
from tutor.rules.view import View
from tutor.text.language import LANGUAGES, show, signed, t, template
from tutor.text.phrases import NAMES, moves_text
from tutor.text.prose import Prose

A = TypeVar("A")

_CHOICE_WORDS = {
    "yes": "móm|chốt",
    "no": "none|không ù|0",
    "ngang": "set|sám",
    "doc": "dọc|run|dây|sảnh",
    "u_tron": "tròn",
    "u_gui": "gửi",
    "u_khan": "khan",
    "an": "ăn|eaten",
    "boc": "bốc|drawn",
    "tuoi": "tươi|dealt",
}
_WON_OR_LOST = re.compile(
    r"(?:(?P<won>[dđ][uư][oợ]c|th[aắ]ng|wins?|won)|m[aấ]t|thua|loses?|lost) +(?=\d)", re.IGNORECASE
)


class Form(ABC, Generic[A]):
    """The shape of an answer: a number, some cards, a choice of words."""

    @abstractmethod
    def read(self, text: str) -> A:
        """The answer that the text means. Raises ``Unreadable`` if it means none."""

    def show(self, answer: A) -> str:
        """The answer as text that ``read`` would accept."""
        return show(answer)


@dataclass(frozen=True)
class CardForm(Form[A]):
    """An answer made of cards. ``pool`` holds the cards to pick from, if those are not the hand."""

    pool: Row = ()
    shown: Row = field(default=(), kw_only=True)
    """The cards on screen, among which a rank may be named with no suit."""


@dataclass(frozen=True)
class SomeCards(CardForm[Cards]):
    """An answer of any number of cards."""

    fewest: int = 1
    """The size of the smallest answer that makes sense, other than none."""

    def read(self, text: str) -> Cards:
        if says_none(text):
            return frozenset()
        if cards := read_row(text, self.shown):
            return frozenset(cards)
        raise Unreadable(because("no_card"))


@dataclass(frozen=True)
class OneCard(CardForm[Card]):
    """An answer of one card. With ``thrown`` it is a discard, and its button says so."""

    thrown: bool = False

    def read(self, text: str) -> Card:
        return read_card(re.sub(r"^\s*(discard|[dđ][aá]nh)\b", "", text, flags=re.IGNORECASE), self.shown)


@dataclass(frozen=True)
class Pairs(CardForm[frozenset[Cards]]):
    """An answer of any number of cạ, named two cards at a time."""

    def read(self, text: str) -> frozenset[Cards]:
        if says_none(text):
            return frozenset()
        return self.paired(read_row(text, self.shown))

    @staticmethod
    def paired(row: Row) -> frozenset[Cards]:
        """The cards two by two. Raises ``Unreadable`` if they do not pair off."""
        pairs = frozenset(frozenset(row[start : start + 2]) for start in range(0, len(row), 2))
        if not pairs or any(len(pair) != 2 for pair in pairs):
            raise Unreadable(because("not_pairs"))
        return pairs

    def show(self, answer: frozenset[Cards]) -> str:
        return show(sorted(answer, key=sorted))


@dataclass(frozen=True)
class Number(Form[int]):
    """An answer that is a whole number."""

    with_sign: bool = False

    def read(self, text: str) -> int:
        typed = re.sub("[−–—]", "-", text).strip()
        if self.with_sign and (told := _WON_OR_LOST.match(typed)):
            return self.read(typed[told.end() :]) if told["won"] else -abs(self.read(typed[told.end() :]))
        if digits := re.fullmatch(r"([+-]?)\s*(\d{1,9})(?:[.,]0)?(?:\s+[^\W\d]+)?\.?", typed):
            return int(digits[1] + digits[2])
        if (said := 0 if says_none(text) else number_said(text)) is not None:
            return said
        raise Unreadable(because("not_a_number", text=excerpt(text)))

    def show(self, answer: int) -> str:
        return signed(answer) if self.with_sign else str(answer)


@dataclass(frozen=True)
class Choice(Form[str]):
    """An answer that is one of a few words, or one player's name."""

    options: Sequence[str]

    def read(self, text: str) -> str:
        if (place := match(text, list(map(self._names, self.options)), numbered=True)) is None:
            raise Unreadable(because("not_a_choice", text=excerpt(text), options=list(map(self.show, self.options))))
        return self.options[place]

    @staticmethod
    def _names(option: str) -> list[str]:
        labels = [] if option in NAMES else [template(f"words.choice.{option}", each) for each in LANGUAGES]
        return [option, *labels, *_CHOICE_WORDS.get(option, option).split("|")]

    def show(self, answer: str) -> str:
        return answer if answer in NAMES else t(f"words.choice.{answer}")


@dataclass(frozen=True)
class Listed(Form[int]):
    """An answer that is one of an author's options, typed as its words or its number. Its value is its index."""

    options: Sequence[Prose]
    numbered: bool = True
    """The options are shown with their places, and a number is one of those."""

    def read(self, text: str) -> int:
        names = [(option.vi, option.en) for option in self.options]
        if (place := match(text, names, Leeway.START, self.numbered)) is not None:
            return place
        if not self.numbered:
            raise Unreadable(because("not_a_choice", text=excerpt(text), options=list(map(str, self.options))))
        raise Unreadable(because("not_listed", text=excerpt(text), count=len(self.options)))

    def show(self, answer: int) -> str:
        return str(self.options[answer])


@dataclass(frozen=True)
class Seats(Form[tuple[int, ...]]):
    """An answer that names players: any number of them, or if ``ordered``, all of them in order."""

    players: int
    ordered: bool

    def read(self, text: str) -> tuple[int, ...]:
        names = NAMES[: self.players]
        known = {word: seat for seat, name in enumerate(names) for word in (fold(name), fold(name)[0], str(seat + 1))}
        words = [word for word in re.findall(r"\w+", fold(text)) if word not in ("and", "va")]
        if says_none(text):
            words = []
        elif not words or any(word not in known for word in words):
            raise Unreadable(because("not_a_choice", text=excerpt(text), options=names))
        seats = tuple(known[word] for word in words)
        if self.ordered and sorted(seats) != list(range(self.players)):
            raise Unreadable(because("not_everybody", names=names))
        return seats if self.ordered else tuple(sorted(set(seats)))

    def show(self, answer: tuple[int, ...]) -> str:
        return ", ".join(NAMES[seat] for seat in answer) or t("words.nobody")


@dataclass(frozen=True)
class LayingTurn(Form[Moves]):
    """An answer that is a whole laying turn. A session asks for its lays, sends and discard one at a time."""

    view: View

    def read(self, text: str) -> Moves:
        view, moves = self.view, []
        for part in re.split(r"[;,\n]", text):
            moves.append(read_move(part, view))
            verify(view, moves[-1])
            view = view.after(moves[-1])
            if view.laid_out:
                return tuple(moves)
        if view.phase is Phase.LAY:
            raise Unreadable(because("unfinished_turn"))
        return tuple(moves)

    def show(self, answer: Moves) -> str:
        return moves_text(answer, self.view.table_melds)
