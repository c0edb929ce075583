"""Reads what is said to the keeper of the score sheet, other than a hand's result: “sửa 3”, “Tú thay Lan”."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tutor.notation.folding import excerpt, fold, says, tidy
from tutor.notation.name_reader import check_names, read_names, seat_meant
from tutor.notation.number_reader import number_said
from tutor.rules.errors import Ambiguous, Impossible, because


class Amend(NamedTuple):
    """A wish to correct the hand of this number, perhaps with the line to put in its place, or to strike it out."""

    number: int
    line: str = ""
    strike: bool = False


class Reseat(NamedTuple):
    """Who plays from now on, in turn order. With ``joining``, it is not yet known where that player sits."""

    seats: tuple[str, ...]
    joining: str | None = None


class Rename(NamedTuple):
    """A wish to give a player another name, in every hand."""

    old: str
    new: str


_LATEST = "vua roi|cuoi|truoc|last"
_NUMBER = rf"(?: lai)?(?: van| hand)?(?: so| thu)? ?#?(\d{{1,6}}|(?<=van |thu )(?:{_LATEST}|\w+)|last)"
_RENAME = re.compile(r"(?:doi ten|sua ten|rename) (.+?) (?:thanh|la|to|as) (.+)")
_PADDING = re.compile(r"(?:(?:gio|van sau|van toi|cho|de|now|let) )*(.+?)(?: nhe| nha| di| a)?")
_CORRECT = re.compile(rf"(?:sua|correct|edit|fix|change){_NUMBER}(?:\b[ :,]*(?:thanh |to )?(.*))?")
_STRIKE = re.compile(rf"(?:gach|gach bo|xoa|huy|bo|strike|strike out|delete|remove){_NUMBER}(?: di| out)?")
_SEATS = re.compile(r"(?:doi cho|xep cho|cho ngoi|seats|reseat)(?::| ) *(.+)")
_SWAPS = (
    re.compile(r"(.+?) (?:doi cho|doi|swaps?|swaps? seats|changes? seats)(?: voi| cho| with)? (.+)"),
    re.compile(r"(.+?) (?:va|voi|and) (.+?) (?:doi cho(?: cho)?(?: nhau)?|swap(?: seats)?)"),
)
_REPLACES = re.compile(
    r"(.+?) (?:vao thay|vo thay|ngoi thay|danh thay|choi thay|vao cho|thay cho|thay|replaces|in for) (.+)"
)
_GIVES_WAY = re.compile(r"(.+?) (?:ra cho|nghi cho|nhuong cho cho|nhuong cho) (.+?)(?: vao)?")
_LEAVES = re.compile(r"(.+?) (?:nghi|ve|di ve|ra|ngoi ngoai|sits out|leaves|left|out)(?: mot van| van nay| roi)?")
_JOINS = re.compile(r"(.+?) (?:vao|vao lai|vao choi|joins|sits in)")


def _found(pattern: re.Pattern[str], text: str) -> list[str] | None:
    """The pattern's groups as they were typed. The pattern itself is matched without diacritics."""
    text = " ".join(tidy(text).split()).strip(" .!")
    match = pattern.fullmatch("".join(fold(letter) or " " for letter in text))
    return [text[slice(*match.span(group))] for group in range(1, pattern.groups + 1)] if match else None


def read_amendment(text: str, latest: int) -> Amend | None:
    """Reads “sửa 3”, “sửa ván ba: Hoa ù” or “gạch ván vừa rồi”, which is the ``latest``; else gives None."""
    if not (found := _found(_CORRECT, text) or _found(_STRIKE, text)):
        return None
    number = (
        int(found[0])
        if found[0].isdigit()
        else latest
        if re.fullmatch(_LATEST, fold(found[0]))
        else number_said(found[0])
    )
    return None if number is None else Amend(number, found[1]) if found[1:] else Amend(number, strike=True)


def read_renaming(text: str, people: Sequence[str]) -> Rename | None:
    """Reads “đổi tên Tuán thành Tuấn”; None if the text is not of that form."""
    if not (found := _found(_RENAME, text)):
        return None
    if (old := known_as(found[0], people)) not in people:
        raise Impossible(because("no_such_name", text=excerpt(old), options=people))
    new = " ".join(read_names(found[1]))
    check_names([*(name for name in people if name != old), new])
    return Rename(old, new)


def known_as(typed: str, people: Sequence[str]) -> str:
    """The name on the sheet that was meant, or else the typed one as a new player's."""
    if (place := seat_meant(typed, people)) is not None:
        return people[place]
    if alike := [name for name in people if says(typed, name) or says(typed, name.split()[-1])]:
        raise Ambiguous(because("which_name", text=excerpt(typed), options=alike))
    check_names([typed])
    return typed


def read_seats(text: str, people: Sequence[str]) -> tuple[str, ...]:
    """A list of names, with those of the evening's people spelt as on the sheet."""
    check_names(seats := tuple(known_as(name, people) for name in read_names(text)))
    return seats


def read_reseating(text: str, seats: tuple[str, ...], people: Sequence[str]) -> Reseat | None:
    """Reads one or more changes of seats, with commas between them; None if the text is not about seats."""
    if found := _found(_SEATS, text):
        return Reseat(read_seats(found[0], people))
    now: Reseat | None = Reseat(seats)
    clauses = [_unpadded(clause, people) for clause in text.split(",")]
    for clause in sorted(clauses, key=lambda each: bool(_found(_JOINS, each))):
        now = _changed(clause, now.seats, people) if now and not now.joining else None
    if now and now.joining and len(now.seats) == len(seats) - 1:  # “Lan nghỉ, Tú vào”: Tú takes the empty chair.
        return Reseat(tuple(name if name in now.seats else now.joining for name in seats))
    return now


def _unpadded(clause: str, people: Sequence[str]) -> str:
    """The clause without words such as “để” and “nhé”, unless one of them is somebody's name."""
    (core,) = _found(_PADDING, clause) or [""]
    dropped = clause.replace(core, " ", 1).split()
    return clause if any(seat_meant(word, people) is not None for word in dropped) else core


def _changed(text: str, seats: tuple[str, ...], people: Sequence[str]) -> Reseat | None:
    def seated(typed: str) -> str:
        if (name := known_as(typed, people)) not in seats:
            raise Impossible(because("not_seated", text=excerpt(name), names=seats))
        return name

    def newcomer(typed: str) -> str:
        if (name := known_as(typed, people)) in seats:
            raise Impossible(because("seated_already", name=name))
        # In “Ba ra Hoà vào” or “anh Hoà thay Ba”, the words before the verb are hardly a new player's name.
        within = [each for each in people if any(says(word, each) for word in re.findall(r"\w+", name))]
        if within and name not in people:
            raise Ambiguous(because("name_within", text=excerpt(name), names=within))
        return name

    def swapped(one: str, other: str) -> Reseat:
        return Reseat(tuple({one: other, other: one}.get(name, name) for name in seats))

    if found := _found(_SWAPS[1], text) or _found(_SWAPS[0], text):
        one, other = sorted(found, key=lambda typed: known_as(typed, people) not in seats)
        return swapped(seated(one), resting if (resting := known_as(other, people)) in people else seated(other))
    if found := _found(_REPLACES, text):
        return swapped(newcomer(found[0]), seated(found[1]))
    if found := _found(_GIVES_WAY, text):
        return swapped(seated(found[0]), newcomer(found[1]))
    if found := _found(_LEAVES, text):
        gone = seated(found[0])
        return Reseat(tuple(name for name in seats if name != gone))
    return Reseat(seats, newcomer(found[0])) if (found := _found(_JOINS, text)) else None
