"""The table and the log of a hand in play, as one seat sees them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from tutor.rules.cards import NO_CARDS, UNKNOWN, Cards, union
from tutor.rules.clock import Phase
from tutor.rules.moves import Discard, Eat, Lay, Send
from tutor.rules.rows import Rows, rows_as_they_lie
from tutor.rules.table import Table
from tutor.rules.view import View
from tutor.session.blocks import Log, Page
from tutor.session.felt import Felt, Player
from tutor.session.table.hands import arranged_hand
from tutor.session.table.log import log_of
from tutor.text.language import t
from tutor.text.phrases import capital


def names_round(seat: int, players: int, given: Sequence[str] = ()) -> list[str]:
    """The players' names by seat, with "you" for this seat. By default the cửa trên is Lan and the cửa dưới Hoa."""
    if given:
        return [t("words.you") if other == seat else name for other, name in enumerate(given)]
    in_turn = [t("words.you"), *{2: ["Lan"], 3: ["Hoa", "Lan"], 4: ["Hoa", "Minh", "Lan"]}[players]]
    return [in_turn[(other - seat) % players] for other in range(players)]


def seats_from(near: int, players: int) -> list[int]:
    """Every seat in the order of play, from this one."""
    return [(near + step) % players for step in range(players)]


def status(table: Table, seat: int, labels: bool = True) -> list[str]:
    """How far the hand has come, in a few phrases. Without ``labels``, only the sizes of the nọc and the gà."""
    clock = table.clock
    parts: list[str] = [t("play.stock", stock=clock.stock)]
    parts += [t("play.pot", pot=table.stakes.pot)] if table.rules.chips.ga else []
    if not labels or clock.phase is Phase.OVER:
        return parts
    mine = clock.seat == seat
    if mine and clock.phase is Phase.LAY:
        parts.append(t("play.tai" if clock.seat in clock.had_tai else "play.laying_turn"))
    elif mine and seat in clock.laying_turns:
        parts.append(t("play.tai"))
    elif clock.countdown < clock.players:
        parts.append(t("play.laying"))
    elif clock.countdown == clock.players:
        parts.append(t("play.laying_next_turn" if table.rules.fixed_turns else "play.laying_next"))
    if mine and clock.phase is not Phase.TAKE and clock.chot:
        parts.append(t("play.last_discard" if clock.last_turn else "play.chot"))
    return parts


def seat_page(
    view: View, labels: bool = True, drawn: Cards = NO_CARDS, names: Sequence[str] = (), as_thrown: bool = False
) -> Page:
    """All that one seat sees: the table, its own hand, and the moves so far. ``labels`` names cạ, phỏm and chốt.

    The rows lie as at a real table. With ``as_thrown`` each has its own player's discards in order, eaten ones too.
    """
    names, table = names_round(view.seat, view.clock.players, names), view.table
    felt = public_felt(table, view.seat, names)
    roles = ["", *[t("play.below"), ""][: view.clock.players - 2], t("play.above")]
    felt = replace(
        felt,
        players=tuple(replace(player, role=role) for player, role in zip(felt.players, roles, strict=True)),
        hand=arranged_hand(view, labels, drawn),
        offer_is_chot=labels and felt.offer_is_chot,
    )
    if not as_thrown:
        felt = as_they_lie(felt, table, view.seat, names)
    return Page(table=felt, log=log_of(table, names, view.seat))


def as_they_lie(felt: Felt, table: Table, near: int, names: Sequence[str]) -> Felt:
    """The felt with the rows after chuyển bài. Until the laying begins, it marks who is due to lay first."""
    rows = rows_as_they_lie(table, keeps_gaps=True)
    shifted = next((shift.card for eaten, shift in rows.shifts.items() if eaten in felt.just_moved - table.laid), None)
    return replace(with_rows(felt, rows, near, names, not table.clock.laying_turns), shifted=shifted)


def with_rows(felt: Felt, rows: Rows, near: int, names: Sequence[str], marks_due: bool) -> Felt:
    """The felt with these rows, in which each moved card says who threw it."""
    players = []
    for seat, player in zip(seats_from(near, len(names)), felt.players, strict=True):
        row = rows.by_seat[seat]
        moved_from = tuple("" if by == seat else capital(names[by]) for by in rows.throwers[seat][: len(row)])
        is_due = marks_due and seat == rows.due_first
        players.append(replace(player, discards=row, moved_from=moved_from, due_first=is_due))
    return replace(felt, players=tuple(players))


def real_page(view: View, labels: bool = True, drawn: Cards = NO_CARDS, names: Sequence[str] = ()) -> Page:
    """One seat's view with no count of the nọc and no chips. Without ``labels``, nothing is marked on the table.

    The log has only what has happened since the seat's last turn, as nobody writes the moves down.
    """
    table, players = view.table, view.clock.players
    felt, rows = seat_page(view, labels, drawn, names).table, rows_as_they_lie(table)
    assert felt is not None
    seats = [replace(player, chips=None, badges=()) for player in felt.players]
    if not labels:
        seats = [
            replace(player, discards=rows.by_seat[seat], moved_from=(), role="", due_first=False)
            for seat, player in zip(seats_from(view.seat, players), seats, strict=True)
        ]
    log = log_of(table, names_round(view.seat, players, names), view.seat, real=True)
    news = latest_news(log, felt, view)
    felt = replace(felt, players=tuple(seats), stock_counted=False, offer_is_chot=False)
    return Page(table=felt, log=Log(news, news))


def latest_news(log: Log, felt: Felt, view: View) -> tuple[str, ...]:
    """The turns since the seat's last; or its own eat, if that has just moved a card between rows."""
    own_eat = felt.shifted and view.table.history[-1].seat == view.seat == view.clock.seat
    return log.turns[-1:] if own_eat else log.news


def public_felt(table: Table, near: int, names: Sequence[str]) -> Felt:
    """The table with only the cards that everybody can see, and the seat ``near`` at the bottom."""
    return Felt(
        players=tuple(_player(table, seat, names[seat]) for seat in seats_from(near, table.clock.players)),
        stock=table.clock.stock,
        offer=table.offer,
        offer_is_chot=table.offer is not None and table.discards[-1].chot,
        eaten=frozenset(thrown.card for thrown in table.discards if thrown.eaten),
        sent=frozenset(move.card for _, move in table.history if isinstance(move, Send)),
        just_moved=_just_moved(table),
    )


def _player(table: Table, seat: int, name: str) -> Player:
    clock, melds = table.clock, table.melds_of(seat)
    to_move = seat == clock.seat and clock.phase is not Phase.OVER
    had_chance = seat in clock.laying_turns and not (to_move and clock.phase is Phase.LAY)
    badges = {"play.badge.mom_so_far": had_chance and not melds, "play.badge.tai": seat in clock.had_tai}
    return Player(
        name=capital(name),
        chips=table.chips[seat],
        badges=tuple(t(key) for key, held in badges.items() if held),
        to_move=to_move,
        discards=table.thrown_by(seat),
        eaten=tuple(sorted(table.waiting_with(seat))),
        melds=tuple(tuple(sorted(meld)) for meld in melds),
    )


def _just_moved(table: Table) -> Cards:
    """The cards that the latest player to move has eaten, laid, sent or thrown in that turn."""
    if not table.history:
        return NO_CARDS
    mover, run = next(groupby(reversed(table.history), key=lambda played: played.seat))
    moved = []
    for _, move in run:
        if isinstance(move, Eat):
            moved.append({table.thrown_by(table.clock.before(mover))[-1]})
        elif isinstance(move, Lay | Send | Discard):
            moved.append(set(move.cards) if isinstance(move, Lay) else {move.card})
    return union(moved) - {UNKNOWN}
