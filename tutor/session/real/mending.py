"""Changing an earlier fact of a hand that is being entered, and keeping the later ones as far as they still hold."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from tutor.files.faults import BadFile
from tutor.files.hands.seat_records import Left, SeatRecord
from tutor.notation.card_reader import read_card
from tutor.notation.folding import tidy
from tutor.notation.move_reader import FORGOTTEN, read_seen_move
from tutor.rules.cards import UNKNOWN, Card
from tutor.rules.clock import Phase
from tutor.rules.errors import Ambiguous, Impossible, PhomError, Reason, because
from tutor.rules.moves import Discard, Draw, Eat, Lay, Move, Send
from tutor.rules.seen_game import SeenGame

_CHANGE = re.compile(
    r"(?:s[uử]a|[dđ][oổ]i|thay|change|correct|mend|fix|replace)(?: l[aạ]i)? (.+?)"
    r" ?(?: th[aà]nh | sang | l[aà] | b[aằ]ng | to | into | with |->|→) ?(.+)"
    r"|(?:kh[oô]ng ph[aả]i|not) (.+?),? (?:m[aà] l[aà]|m[aà]|l[aà]|but) (.+)",
    re.IGNORECASE,
)
_AND_NOT = re.compile(
    r"(?:.*\b(?:[dđ][aá]nh|b[oố]c|l[aà]) )?(.+?),? ch[uứ] kh[oô]ng ph[aả]i (?:l[aà] )?(.+)", re.IGNORECASE
)


class Telling(NamedTuple):
    """A hand as far as it holds. After a mend, ``told`` has the later facts too, and they may not all hold."""

    record: SeatRecord
    told: SeatRecord | None = None


class Broken(NamedTuple):
    """The first told fact that no longer holds: whose move it was, on which of the hand's turns, and why not."""

    seat: int
    turn: int
    move: Move
    drawn: Card | None
    why: Reason


def read_change(text: str) -> tuple[Card, Card] | None:
    """Reads “sửa 3 bích thành 3 tép” as the old card and the new; None if the text is not of that form."""
    text = " ".join(tidy(text).split()).rstrip(".")
    if turned := _AND_NOT.fullmatch(text):
        text = f"change {turned[2]} to {turned[1]}"
    if not (said := _CHANGE.fullmatch(text)):
        return None
    old, new = (
        UNKNOWN if FORGOTTEN.fullmatch(card) or set(card) == {"?"} else read_card(card)
        for card in filter(None, said.groups())
    )
    return old, new


def with_card_changed(telling: Telling, old: Card, new: Card) -> Telling:
    """The hand from its deal, told with ``new`` wherever it had ``old``. Raises if the deal itself cannot be so.

    If the learner held both cards and threw ``old``, then only that discard is meant.
    """
    told, games = _whole(telling), telling.record.replay()
    texts = [move.text for move in told.moves]
    if old == UNKNOWN and sum(text.endswith(str(old)) for text in texts) > 1:
        raise Ambiguous(because("which_forgotten"))
    for at, game in enumerate(games[:-1]):
        if texts[at] == str(Discard(old)) and {old, new} <= game.own.hand:
            return from_move(told.with_moves([*texts[:at], Discard(new), *texts[at + 1 :]]), at)

    def changed(card: Card) -> Card:
        return new if card == old else card

    left = (Left(who, shown if isinstance(shown, int) else frozenset(map(changed, shown))) for who, shown in told.left)
    mended = replace(told, hand=tuple(map(changed, told.hand)), left=tuple(left))
    mended = mended.with_moves(re.sub(rf"\b{old}\b", str(new), text) for text in texts)
    if mended == told:
        raise Impossible(because("never_entered", card=old))
    is_placed = any(each.text.startswith((Lay.verb, Send.verb)) and str(new) in each.text for each in mended.moves)
    if new == UNKNOWN and (is_placed or old in told.hand or mended.left != told.left):
        raise Impossible(because("only_draws_forgotten"))
    if new != UNKNOWN and any(text.split().count(str(new)) > 1 for text in (each.text for each in mended.moves)):
        raise Impossible(because("repeated_card", 1, cards=frozenset({new})))
    SeenGame.deal(mended.players, mended.learner, mended.hand, games[0].table.rules)
    return from_move(mended, 0)


def with_move_told(telling: Telling, at: int, text: str) -> Telling:
    """The hand from the move at this index on, told with another move in its place."""
    texts = [move.text for move in _whole(telling).moves]
    return from_move(_whole(telling).with_moves([*texts[:at], text, *texts[at + 1 :]]), at)


def with_deal(telling: Telling, deal: SeatRecord) -> Telling:
    """The hand from another deal, with all its moves as told."""
    told = _whole(telling)
    return from_move(replace(deal, moves=told.moves, left=told.left, ending=told.ending), 0)


def from_move(told: SeatRecord, count: int) -> Telling:
    """Goes back to just after this many moves, and keeps the rest as told."""
    return Telling(told.up_to(count), told)


def back_to(telling: Telling, count: int) -> Telling:
    """Goes back to just after this many moves, so that the next can be given anew."""
    return from_move(_whole(telling), count)


def answered(telling: Telling, record: SeatRecord) -> Telling:
    """The hand with a new answer. If a told lay or send was next, the answer takes its place."""
    if not telling.told:
        return Telling(record)
    texts = [move.text for move in telling.told.moves]
    at = next(_still_to_come(texts, telling.record.replay()[-1]), None)
    if at is not None and texts[at].startswith((Lay.verb, Send.verb)) and record != telling.record:
        del texts[at]
    return Telling(record, telling.told.with_moves(texts))


def carried_on(telling: Telling) -> tuple[Telling, Broken | None]:
    """Plays the told facts that are still to come, up to the first that no longer holds."""
    record, told = telling
    if not told:
        return telling, None
    games, texts = list(record.replay()), [move.text for move in told.moves]
    for at in _still_to_come(texts, games[-1]):
        game = games[-1]
        if _turn_of(texts, at) > len(game.table.discards) and game.own.phase is not Phase.OVER:
            return Telling(record.with_games(games), told), None
        move, drawn = read_seen_move(texts[at], game.as_if_held())
        try:
            games.append(game.play(move, drawn))
        except PhomError as error:
            turn = _turn_of(texts, at)
            broken = Broken(turn % game.players, turn, move, drawn, error.reason)
            return Telling(record.with_games(games), None if game.own.phase is Phase.OVER else told), broken
    return Telling(_with_showdown(record.with_games(games), told)), None


def _whole(telling: Telling) -> SeatRecord:
    """The facts that hold, followed by those that are still to come."""
    record, told = telling
    if not told:
        return record
    texts = [move.text for move in told.moves]
    later = (texts[at] for at in _still_to_come(texts, record.replay()[-1]))
    whole = record.with_moves([*(move.text for move in record.moves), *later])
    return replace(whole, left=told.left, ending=told.ending)


def _turn_of(texts: Sequence[str], at: int) -> int:
    return sum(text.startswith(Discard.verb) for text in texts[:at])


def _still_to_come(texts: Sequence[str], game: SeenGame) -> Iterator[int]:
    """The indices of the told moves that the game has not got past. Moves are matched to it turn by turn."""
    now, played = len(game.table.discards), {str(each.move) for each in game.table.history}
    for at, text in enumerate(texts):
        is_take = text.startswith((Draw.verb, Eat.verb))
        is_past = game.own.phase is not Phase.TAKE if is_take else text in played and not text.startswith(Discard.verb)
        if (turn := _turn_of(texts, at)) > now or (turn == now and not is_past):
            yield at


def _with_showdown(record: SeatRecord, told: SeatRecord) -> SeatRecord:
    """The record with the ending and each showing that was told, if it still fits."""
    with suppress(BadFile):
        (ended := replace(record, ending=told.ending)).replay()
        record = ended
    for left in told.left:
        with suppress(BadFile):
            (shown := replace(record, left=(*record.left, left))).replay()
            record = shown
    return record
