"""Turning a move as people tell it, such as "mẹ đánh K rô" or "không ăn", into a plain move."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tutor.notation.card_reader import Row, read_row
from tutor.notation.card_words import rank_named
from tutor.notation.move_reader import FORGOTTEN, starts_with_verb
from tutor.notation.name_reader import OWN_WORDS, seat_called, who_did
from tutor.rules.clock import Phase
from tutor.rules.errors import Impossible, Unreadable, because
from tutor.rules.melds import SMALLEST_MELD
from tutor.rules.seen_game import SeenGame

_ATE = re.compile(r"c[oó] (?=[aă]n\b)", re.IGNORECASE)
_DID_NOT_EAT = re.compile(r"(?:kh[oô]ng|ko|k) [aă]n\b|(?:no|did ?n[o'’]t) eat\b", re.IGNORECASE)
_NO_MELD = re.compile(r"(?:b[iị] )?(?:m[oó]m|ch[aá]y)\b[,;\s]*", re.IGNORECASE)
_THROWN_AT_ONCE = re.compile(r"(\w+(?: [dđ][uư][oợ]c)? (.+?)),? (?:r[oồ]i )?[dđ][aá]nh lu[oô]n", re.IGNORECASE)
_PADDING = re.compile(r" (?:lu[oô]n|ra|c[uủ]a [^,;]+?(?=[,;]| r[oồ]i | [dđ][aá]nh |$))(?!\w)", re.IGNORECASE)
_THEN_FORGOTTEN = re.compile(rf"[,;] *(?:{FORGOTTEN.pattern})$", re.IGNORECASE)


def as_plain_moves(line: str, game: SeenGame, names: Sequence[str]) -> str:
    """Turns "mẹ đánh K rô" into "đánh K rô", for the move parser. Raises ``Impossible`` if it is not mẹ's turn."""
    line = _name_joined_on(_THEN_FORGOTTEN.sub(" discard unknown", line), names)
    first, *later = re.split(r"(?<=[,;])\s+", line)
    seat, rest = _doer(first, game, names)
    if seat not in (None, game.seat):
        raise Impossible(because("others_move", name=names[game.seat]))
    if any(_doer(clause, game, names)[0] not in (None, game.seat) for clause in later):
        raise Impossible(because("one_turn_a_line"))
    return _without_padding(" ".join([rest, *later]), game)


def _name_joined_on(line: str, names: Sequence[str]) -> str:
    """Drops the comma after a leading name: “An, đánh K rô” is one move by An, and not “ăn” and a discard."""
    called, _, deeds = (part.strip() for part in line.partition(","))
    is_a_name = called in names or (seat_called(called, names) is not None and not _is_a_move(called))
    if called in names and _is_a_move(called) and not deeds:
        raise Impossible(because("did_what", name=called))
    return f"{called} {deeds}" if is_a_name and deeds and (_is_a_move(deeds) or _is_a_move(called)) else line


def _doer(clause: str, game: SeenGame, names: Sequence[str]) -> tuple[int | None, str]:
    """Splits a leading name off a clause: returns its seat, or None, and the rest. “Tư” will do for “chú Tư”."""
    whole = [(name, seat) for seat, name in enumerate(names)]
    words = [(word, seat) for name, seat in whole for word in name.split() if word != name]
    readings = []
    for called in (whole, [(own, game.own.seat) for own in OWN_WORDS], words):
        place, rest = who_did(clause, [name for name, _ in called])
        if place is None:
            continue
        name, seat = called[place]
        # Somebody may be called Ba or An, so a name counts only before a move, or out of turn with its capital.
        written_as_a_name = name[0].isupper() and clause.startswith(name) and _cards_in(rest)
        if _is_a_move(rest) or (_is_play(rest, game) if seat == game.seat else written_as_a_name):
            readings.append((seat, rest))
    # Without marks, “Minh” is also “mình”.
    return min(readings, key=lambda reading: reading[0] != game.seat, default=(None, clause))


def _is_a_move(text: str) -> bool:
    return bool(starts_with_verb(text) or any(each.match(text) for each in (_ATE, _DID_NOT_EAT, _NO_MELD, FORGOTTEN)))


def _cards_in(text: str) -> Row:
    """The cards, if the text is nothing else."""
    with suppress(Unreadable):
        return read_row(text)
    return ()


def _is_play(text: str, game: SeenGame) -> bool:
    """Whether the text is only cards, with no verb, that could be the discard or the phỏm of another player."""
    row = _cards_in(text)
    discard = len(row) == 1 and row[0] != game.table.offer and not text.endswith((",", ";"))
    return game.seat != game.own.seat and (discard or len(row) >= SMALLEST_MELD)


def _without_padding(line: str, game: SeenGame) -> str:
    if starts_with_verb(line) == "draw" and (said := _THROWN_AT_ONCE.fullmatch(line)):
        return f"{said[1]}, discard {said[2]}"
    line = _PADDING.sub("", line)
    if said := _ATE.match(line):
        return line[said.end() :]
    if said := _DID_NOT_EAT.match(line):
        rest = line[said.end() :].lstrip(",; ")
        return rest if starts_with_verb(rest) == "draw" else f"draw {rest}"
    if said := _NO_MELD.match(line):
        if game.own.phase is Phase.LAY and not line[said.end() :]:
            raise Impossible(because("mom_discards"))
        return line[said.end() :] or line
    names_a_rank = len(line) > 2 and rank_named(line)
    discarding = game.seat == game.own.seat and game.own.phase is not Phase.TAKE
    return f"discard {line}" if discarding and names_a_rank else line
