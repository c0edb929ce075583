"""The table and the hand, as one seat sees them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from tutor.rules import solver
from tutor.rules.cards import NO_CARDS, Card, Cards, union
from tutor.rules.clock import Clock, Phase
from tutor.rules.eating import bound_cards
from tutor.rules.melds import cas_in, is_ca
from tutor.rules.moves import Discard
from tutor.rules.table import Table
from tutor.rules.view import View
from tutor.session.screen import Block, Grid, Group, Hand, Para
from tutor.text.language import card_text, signed, t
from tutor.text.phrases import joined


def names_round(seat: int, players: int) -> list[str]:
    """By seat. The cửa trên is always Lan and the cửa dưới Hoa, whoever opens."""
    in_turn = [t("words.you"), *{2: ["Lan"], 3: ["Hoa", "Lan"], 4: ["Hoa", "Minh", "Lan"]}[players]]
    return [in_turn[(other - seat) % players] for other in range(players)]


def marked(cards: Sequence[Card], eaten: Cards) -> str:
    return " ".join(f"[{card_text(card)}]" if card in eaten else card_text(card) for card in cards)


def discards_text(table: Table, seat: int) -> str:
    return marked(table.thrown_by(seat), table.eaten_by(table.clock.after(seat)))


def _shown_text(table: Table, seat: int) -> str:
    eaten = table.eaten_by(seat)
    return " · ".join(marked(sorted(group), eaten) for group in (*table.melds_of(seat), eaten - table.laid) if group)


def status(clock: Clock, seat: int, labels: bool = True) -> list[str]:
    parts = [t("play.stock", stock=clock.stock)]
    if not labels or clock.phase is Phase.OVER:
        return parts
    mine = clock.seat == seat
    if mine and clock.phase is Phase.LAY:
        parts.append(t("play.tai" if clock.seat in clock.had_tai else "play.laying_turn"))
    elif clock.stock <= clock.players:
        parts.append(t("play.laying_next" if clock.stock == clock.players else "play.laying"))
    if mine and clock.phase is not Phase.TAKE and clock.chot:
        parts.append(t("play.last_discard" if clock.last_turn else "play.chot"))
    return parts


def table_grid(view: View, names: Sequence[str]) -> Grid:
    table, clock = view.table, view.clock
    roles = {clock.after(view.seat): t("play.below"), clock.before(view.seat): t("play.above"), view.seat: ""}
    seats = [(view.seat - 1 + step) % clock.players for step in range(clock.players)]
    rows = tuple(
        (
            joined(names[seat], roles.get(seat)),
            discards_text(table, seat),
            _shown_text(table, seat),
            signed(table.chips[seat]),
        )
        for seat in seats
    )
    return Grid(
        rows,
        ("", t("play.discards"), t("play.laid" if table.melds else "play.has_eaten"), t("play.chips")),
        numbers=(3,),
    )


def _ca_label(cluster: Cards) -> str:
    """Cạ that share cards lie together, and are counted so that nobody takes them for one."""
    return t("play.ca") if len(cluster) == 2 else f"{len(cas_in(cluster))} {t('play.ca')}"


def arranged_hand(view: View, labels: bool = True, drawn: Cards = NO_CARDS) -> Hand:
    """With labels: phỏm, then cạ, then the rest. Without: by rank, as a player would first fan them."""
    best = solver.best_finish(view.hand, view.eaten if view.honest else NO_CARDS) if labels else None
    if best is None:
        return Hand((Group(tuple(sorted(view.hand))),), t("play.your_hand"), view.eaten, drawn=drawn & view.hand)
    clusters: list[Cards] = []
    for card in sorted(best.left):
        joining = [cluster for cluster in clusters if any(is_ca((card, other)) for other in cluster)]
        clusters = [*(cluster for cluster in clusters if cluster not in joining), union([[card], *joining])]
    groups = [
        *(Group(tuple(sorted(meld)), t("play.meld")) for meld in best.melds),
        *(Group(tuple(sorted(cluster)), _ca_label(cluster)) for cluster in clusters if len(cluster) > 1),
        Group(tuple(sorted(union(cluster for cluster in clusters if len(cluster) == 1)))),
    ]
    bound = bound_cards(view.hand, view.eaten)
    return Hand(
        tuple(group for group in groups if group.cards),
        t("play.your_hand"),
        view.eaten,
        bound,
        drawn & view.hand,
    )


def turn_lines(table: Table, names: Sequence[str]) -> list[tuple[int, Para]]:
    """Each turn so far in a line, with its seat."""
    lines = []
    offer = None
    for mover, run in groupby(table.history, key=lambda played: played.seat):
        deeds = []
        for _, move in run:
            deeds.append(t(f"play.did.{move.verb}", offer=offer, **vars(move)))
            offer = move.card if isinstance(move, Discard) else offer
        lines.append((mover, Para(f"{names[mover]} {', '.join(deeds)}.", minor=True)))
    return lines


def recent_turns(table: Table, seat: int, names: Sequence[str]) -> list[Para]:
    """The latest turn of each of the others."""
    others = [replace(line, tone="quiet") for mover, line in turn_lines(table, names) if mover != seat]
    return others[1 - table.clock.players :]


def table_blocks(view: View, labels: bool = True, drawn: Cards = NO_CARDS) -> tuple[Block, ...]:
    names = names_round(view.seat, view.clock.players)
    return (
        table_grid(view, names),
        *recent_turns(view.table, view.seat, names),
        arranged_hand(view, labels, drawn),
    )
