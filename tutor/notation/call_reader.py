"""Reads a hand's result as it is called at the table: “Hoa ăn 2 cây, Lan nhất, Hoa nhì, Minh ba, Tuấn móm”.

Players are called Ba, Tư and An, so a word may be a name, a place, a number or a verb. Every reading of the line is
therefore tried, and those that no hand could have are dropped.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from tutor.notation.folding import excerpt, says, tidy
from tutor.notation.name_reader import seat_meant
from tutor.rules.calls import ANYBODY, LAST, Call, Claim, Matter
from tutor.rules.errors import Impossible, Unreadable, because

_WORD = re.compile(r"(?<!\w)[+−-]\d+|\d+|[^\W\d_]+|[,;.&/]")
_LONGEST_NAME, _MOST_WORDS, _MOST_STEPS = 4, 80, 1000
_PLACES = {
    0: "nhất|thắng|first|1 st|won|wins",
    1: "nhì|hai|second|2 nd",
    2: "ba|third|3 rd",
    3: "tư|bốn|fourth|4 th",
    LAST: "bét|cuối|last",
}
_COUNTS = {1: "1|một|one|a|the", 2: "2|hai|two", 3: "3|ba|three", 4: "4|bốn|four"}
_SORTS: dict[Matter, str] = {"u": "|thường|gửi", "u_tron": "tròn|10|mười|10 cây|mười cây", "u_khan": "khan"}
_TURNS = {None: "", True: "luôn|ngay|at once", False: "sau|lượt sau|later"}
_GAP, _THEN = ",|;|.|&|/|và|còn|and|nhé|nha", "rồi|xong|sau đó|then"
_THE_REST = (
    "cả làng|cả bàn|tất cả|còn lại|hai người kia|ba người kia|hai nhà kia|ba nhà kia|everybody|all|the rest|rest"
)
_ATE, _CARDS, _CHOT, _MOM = "ăn|ăn được|ăn lại|ate|eats|eat", "|cây|con|lá|quân|card|cards", "chốt|chốts", "móm|cháy"


class _Reading(NamedTuple):
    """A reading of the words before ``at``."""

    at: int
    claims: tuple[Claim, ...] = ()
    fed: tuple[Claim, ...] = ()
    """The eats that were told from the side of the player who threw the card."""
    subject: int | None = None
    passive: bool | None = None
    """If the clause before was an eat with an amount, whether it was told from the thrower's side."""
    style: Literal["name first", "place first"] | None = None

    def adding(self, at: int, *claims: Claim) -> "_Reading":
        return self._replace(at=at, claims=(*self.claims, *claims), passive=None)


def read_calls(text: str, call: Call) -> list[Call]:
    """The call with what this line says, once for each reading. Raises ``Unreadable`` or ``Impossible`` if none."""
    words = _WORD.findall(tidy(text))
    partial = list(islice(_Reader(words[:_MOST_WORDS], call.names).readings(), _MOST_STEPS))
    if len(words) > _MOST_WORDS or len(partial) == _MOST_STEPS:
        raise Unreadable(because("call_too_long"))
    whole = [each for each in partial if each.at == len(words) and (each.claims or each.fed)]
    if not whole:
        rest = " ".join(words[max(each.at for each in partial) :]).replace(" ,", ",")
        raise Unreadable(because("not_a_call", text=excerpt(rest or text), names=call.names))
    calls, refusals = {}, []
    for reading in whole:
        try:
            told = call.told(_claims_of(reading, call.names))
            calls[frozenset(Counter(told.claims).items())] = told
        except Impossible as error:
            refusals.append(error)
    if not calls:
        raise refusals[0]
    return list(calls.values())


def _claims_of(reading: _Reading, names: Sequence[str]) -> list[Claim]:
    """The reading's claims. An eat that was told from both sides counts once."""
    both = {claim for claim in reading.fed if reading.claims.count(claim) > reading.fed.count(claim)}
    if odd := [claim for claim in both if reading.claims.count(claim) != 2 * reading.fed.count(claim)]:
        raise Impossible(because("called_twice", name=names[odd[0].seat], feeder=names[odd[0].seat - 1]))
    claims = list(reading.claims)
    for claim in (each for each in reading.fed if each in both):
        claims.remove(claim)
    return claims


@dataclass(frozen=True)
class _Reader:
    """The grammar. Each method yields every way to read on from one place in the words."""

    words: Sequence[str]
    names: Sequence[str]

    def readings(self) -> Iterator[_Reading]:
        """Every reading of the first clauses of the line, or of all of them."""
        waiting, seen = [_Reading(0)], set()
        while waiting:
            if (reading := waiting.pop()) not in seen:
                seen.add(reading)
                yield reading
                waiting += self._clauses(reading)

    def _after(self, at: int, *slots: str) -> list[int]:
        """Where a run of phrases can end. Each slot lists its phrases with | between them; an empty one is none."""
        ends = [at]
        for slot in slots:
            phrases = [phrase.split() for phrase in slot.split("|")]
            ends = [end + len(each) for end in ends for each in phrases if self._says(end, each)]
        return list(dict.fromkeys(ends))

    def _says(self, at: int, phrase: Sequence[str]) -> bool:
        given = self.words[at : at + len(phrase)]
        is_a_name = any(word.istitle() and word == name.split()[-1] for word in given for name in self.names)
        return len(given) == len(phrase) and not is_a_name and all(map(says, given, phrase))

    def _named(self, at: int) -> Iterator[tuple[int, int]]:
        spelt = [" ".join(_WORD.findall(name)) for name in self.names]
        for end in range(at + 1, min(at + _LONGEST_NAME, len(self.words)) + 1):
            if (seat := seat_meant(" ".join(self.words[at:end]), spelt, initials=True)) is not None:
                yield end, seat

    def _clauses(self, so_far: _Reading) -> Iterator[_Reading]:
        at, everybody = so_far.at, range(len(self.names))
        yield from (so_far._replace(at=end) for end in self._after(at, _GAP))
        yield from (so_far.adding(end, Claim("then")) for end in self._after(at, _THEN))
        for end in self._after(at, "không ai|nobody|no one", _ATE):
            yield so_far.adding(end, Claim("then"))
        for end in self._after(at, "không ai|nobody|no one|no", "|went", "ù"):
            yield so_far.adding(end, Claim("counted"))
        for end in self._after(
            at,
            _THE_REST,
            "|đều|bị|are",
            _MOM,
            "|hết|cả",
        ):
            placed = {claim.seat for claim in so_far.claims if claim.matter in ("place", "points")}
            yield so_far.adding(end, *(Claim("mom", seat) for seat in everybody if seat not in placed))
        for end, seat in self._named(at):
            subject = so_far._replace(at=end, subject=seat, passive=None)
            yield from self._deeds(subject, seat)
            yield from self._ranks(subject, seat)
            yield from self._moms(subject, (seat,))
            yield from (subject.adding(each, Claim("chot", seat)) for each in self._after(end, _CHOT))
        if so_far.subject is not None:
            deeds = self._deeds(so_far, so_far.subject)  # An “an” with no name and no amount is more likely An.
            yield from (each for each in deeds if each.passive is not None or each.claims[-1].matter != "ate")
            yield from self._more_eats(so_far, so_far.subject)
            # “Lan ăn nhất” is how a win is called too, so it is not taken for an eat and a place.
            yield from self._ranks(so_far, so_far.subject, named=False) if not self._says(at - 1, ["ăn"]) else ()
        yield from self._place_first(so_far) if so_far.style != "name first" else ()

    def _places(self, at: int) -> Iterator[tuple[int, Claim]]:
        for place, words in _PLACES.items():
            ends = self._after(at, "|về|đứng|came|is|was", "|thứ|hạng", words)
            ends += self._after(at, "về|thứ|hạng|về thứ|đứng thứ", str(place + 1)) if place != LAST else []
            yield from ((end, Claim("place", value=place)) for end in ends)

    def _ranks(self, so_far: _Reading, seat: int, named: bool = True) -> Iterator[_Reading]:
        """Reads a place or a number of points. A number needs its unit, unless it comes right after the name."""
        if so_far.style == "place first":
            return
        so_far = so_far._replace(style="name first")
        if not any(claim.matter == "place" and claim.seat == seat for claim in so_far.claims):
            yield from (so_far.adding(end, claim._replace(seat=seat)) for end, claim in self._places(so_far.at))
        for at in self._after(so_far.at, "|còn|has|had"):
            if re.fullmatch(r"[0-9]{1,4}", number := "".join(self.words[at : at + 1])):
                ends = self._after(at + 1, "|" * named + "điểm|đ|points|point|pts")
                yield from (so_far.adding(end, Claim("points", seat, int(number))) for end in ends)

    def _place_first(self, so_far: _Reading) -> Iterator[_Reading]:
        so_far = so_far._replace(style="place first", subject=None)
        for at, claim in (*self._places(so_far.at), *((end, Claim("mom")) for end in self._after(so_far.at, _MOM))):
            yield from (so_far.adding(end, claim._replace(seat=seat)) for end, seat in self._named(at))

    def _moms(self, so_far: _Reading, seats: tuple[int, ...]) -> Iterator[_Reading]:
        """Reads “móm”, or more names and then “móm”. A list of everybody is more likely to be their places."""
        for end in self._after(so_far.at, "|bị|đều|cùng|is|are|was|were|went", _MOM):
            if so_far.style != "place first" or len(seats) == 1:
                yield so_far.adding(end, *(Claim("mom", seat) for seat in seats))._replace(subject=None)
        for at in self._after(so_far.at, "|,|và|với|&|and") if len(seats) < len(self.names) - 1 else ():
            for end, seat in self._named(at):
                yield from self._moms(so_far._replace(at=end), (*seats, seat)) if seat not in seats else ()

    def _deeds(self, so_far: _Reading, seat: int) -> Iterator[_Reading]:
        at, below = so_far.at, (seat + 1) % len(self.names)
        for sort, words in _SORTS.items():
            for turn, when in _TURNS.items():
                same_turn = [] if turn is None else [Claim("same_turn", seat, turn)]
                for end in self._after(at, "|went|goes", "ù", words, when, "|ăn gà|lấy gà"):
                    yield so_far.adding(end, Claim(sort, seat), *same_turn)
        for end in self._after(at, "|bị bắt|was caught|was caught in", "ăn láo"):
            yield so_far.adding(end, Claim("false_eat", seat))
        for end in self._after(at, "|phải|bị|pays", "đền", "|làng|cả làng"):
            is_winner = any(claim.seat == seat and claim.matter in _SORTS for claim in so_far.claims)
            yield so_far.adding(end, Claim("den", ANYBODY if is_winner else seat))
        for end in self._after(at, _ATE):
            yield from self._eats(so_far._replace(at=end, passive=False), seat)
        fed = self._after(at, "bị ăn|cho ăn|was eaten|got eaten")
        for before, after in (("bị|cho", _ATE), ("fed", "")):
            eaters = (each for start in self._after(at, before) for each in self._named(start))
            fed += [end for name_end, who in eaters if who == below for end in self._after(name_end, after)]
        for end in fed:
            yield from self._eats(so_far._replace(at=end, passive=True), below)

    def _amounts(self, at: int) -> Iterator[tuple[int, int, int]]:
        """Reads “2 cây”, “chốt” or nothing. Yields where it ends, how many plain cards it says, and how many chốt."""
        for count, words in ((1, ""), *_COUNTS.items()):
            yield from ((end, 0, count) for end in self._after(at, words, _CARDS, _CHOT))
            ends = self._after(at, words, _CARDS, "|thường") + self._after(at, words, "lần|times")
            yield from ((end, count, 0) for end in ends if not self._after(end, _CARDS, _CHOT))
        yield from ((end, 2, 0) for end in self._after(at, "twice"))

    def _from_feeder(self, at: int, eater: int) -> list[int]:
        """Reads “của Lan”, or nothing. Raises ``Impossible`` if it names somebody else than the cửa trên."""
        named = [each for start in self._after(at, "của|from|off") for each in self._named(start)]
        ends = [end for end, seat in named if seat == (eater - 1) % len(self.names)]
        if named and not ends:
            raise Impossible(because("called_feeder", name=self.names[eater], feeder=self.names[eater - 1]))
        for end, seat in self._named(at) if len("".join(self.words[at : at + 1])) > 1 else ():
            # With no “của”, a name is the thrower only before the end of a clause, an ù or an amount.
            is_last = end == len(self.words) or self._after(end, f"{_GAP}|{_THEN}|ù")
            if seat == (eater - 1) % len(self.names) and (is_last or self._after(end, "1|2|3", "cây|con")):
                ends.append(end)
        return [at, *ends]

    def _eats(self, so_far: _Reading, eater: int) -> Iterator[_Reading]:
        for start in self._from_feeder(so_far.at, eater):
            for at, plain, chots in self._amounts(start):
                for end in self._from_feeder(at, eater):
                    eaten = self._eaten(so_far, end, eater, plain, chots)
                    yield eaten if at > start else eaten._replace(passive=None)
                # “2 cây, có 1 chốt” is two cards. “2 cây 1 chốt” may be two or three.
                starts = at, *self._after(at, "|,", "có|trong đó|trong đó có|including")
                for of_which in starts if plain > 1 else ():
                    for end, _, some in self._amounts(of_which):
                        yield from [self._eaten(so_far, end, eater, plain - some, some)] if 0 < some <= plain else ()

    def _more_eats(self, so_far: _Reading, seat: int) -> Iterator[_Reading]:
        """Reads the “1 chốt” of “ăn 1 cây và 1 chốt”."""
        eater = (seat + bool(so_far.passive)) % len(self.names)
        for end, plain, chots in self._amounts(so_far.at) if so_far.passive is not None else ():
            if chots or (end > so_far.at + 1 and self._after(end - 1, "cây|con|card|cards|thường")):
                yield self._eaten(so_far, end, eater, plain, chots)

    def _eaten(self, so_far: _Reading, end: int, eater: int, plain: int, chots: int) -> _Reading:
        eats = (*[Claim("ate", eater)] * plain, *[Claim("chot", eater)] * chots)
        return so_far._replace(at=end, claims=(*so_far.claims, *eats), fed=(*so_far.fed, *eats * bool(so_far.passive)))
