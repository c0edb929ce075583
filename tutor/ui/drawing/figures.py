"""Draws the coach's numbers: chips as bars, and the cards that the cửa dưới may hold as a grid of the deck."""

from tutor.rules.cards import RANK_LETTERS, RANKS, Card, Suit
from tutor.session.blocks import Para
from tutor.session.figures import ChipsLost, LikelyCards, PricedMove, PricedMoves
from tutor.text.language import decimal, percent, signed, t
from tutor.text.phrases import joined
from tutor.text.words import Words
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Line, Picture, Span, length
from tutor.ui.drawing.prose import columns, draw_para, spans

_BAR_COLUMN = 3
_LEAST_SPAN = 3.0
"""Chips. A full bar stands for at least this many, so that a near tie looks like one."""
_MOST_IN_ORDER = 10
"""In a longer list, which may scroll, the move that was played comes straight after the best."""
_HEAT_STEPS = (0.15, 0.3, 0.5)
_WIDE_ENOUGH_FOR_CHANCES = 70


def _bar(share: float, width: int, style: str) -> Line:
    """A bar that fills this share of the width. It is drawn low, so that bars on adjacent rows do not touch."""
    return (Span("▆" * max(1, round(width * share)), style),)


def _tag(move: PricedMove) -> str:
    return ", ".join(t(key) for key, held in (("review.yours", move.played), ("coach.grade.best", move.best)) if held)


def draw_priced(priced: PricedMoves, looks: Looks, brief: int = 0) -> Picture:
    """Draws each option as a bar: the more chips it loses against the best, the shorter.

    ``brief`` limits the number of options, and leaves out the chances of being eaten, of ù and of móm.
    """
    high = priced.moves[0].chips
    span = max(high - min(move.chips for move in priced.moves), _LEAST_SPAN)
    moves = priced.moves
    if len(moves) > _MOST_IN_ORDER:
        moves = tuple(sorted(moves, key=lambda move: not (move.best or move.played)))
    if brief:
        kept = sorted(moves, key=lambda move: (not move.played, not move.best, not move.rival))[:brief]
        moves = tuple(move for move in moves if move in kept)
    quiet, chances = looks.ink("quiet"), not brief and looks.width >= _WIDE_ENOUGH_FOR_CHANCES
    names = ["", "", t("play.chips"), *([t("review.eaten"), t("review.u"), t("review.mom")] if chances else [])]
    header: list[list[Line]] = [] if brief else [[(Span(name, quiet),) for name in names]]
    if brief and priced.shared:  # There is no room to say what they all begin with.
        moves = tuple(move._replace(label=Words("…", move.label)) for move in moves)
    rows = [_figures(move, looks, bool(brief), chances) for move in moves]
    taken = sum(max(length(row[column]) for row in (*header, *rows)) + 2 for column in range(len(names)))
    width = max(4, min(24, looks.width - taken))
    for row in header:
        row.insert(_BAR_COLUMN, ())
    for row, move in zip(rows, moves, strict=True):
        style = looks.ink("bar best" if move.best else "bar loss" if move.played else "bar")
        row.insert(_BAR_COLUMN, _bar(1 - (high - move.chips) / span, width, style))
    shared = (
        draw_para(Para(t("review.shared", moves=priced.shared), "quiet"), looks) if priced.shared and not brief else []
    )
    return [*shared, *columns([*header, *rows], looks, right=range(_BAR_COLUMN + 1, len(names) + 1))]


def _figures(move: PricedMove, looks: Looks, brief: bool, chances: bool) -> list[Line]:
    error = f" ± {decimal(max(move.error, 0.1), '.1f')}" if move.error and not brief else ""
    return [
        spans(move.label, looks),
        (Span(_tag(move), "bold"),),
        (Span(signed(move.chips, 1).rjust(4)), Span(error, looks.ink("quiet"))),
        *((Span("" if each is None else percent(each)),) for each in (move.eaten, move.u, move.mom) if chances),
    ]


def draw_lost(lost: ChipsLost, looks: Looks, rows: int | None = None) -> Picture:
    """Draws a bar for each cause of a move's lost chips. If ``rows`` is too few, the smaller causes share one bar."""
    causes, headed = list(lost.causes), rows is None or rows > 2
    if rows and len(causes) > rows - headed:
        named = [causes[0], *sorted(causes[1:], key=lambda cause: -abs(cause[1]))][: rows - headed - 1]
        causes = [*named, (t("review.part.rest"), sum(cause[1] for cause in causes if cause not in named))]
    most = max(abs(chips) for _, chips in causes)
    width = max(3, min(16, looks.width - max(len(name) for name, _ in causes) - 9))
    cells = [
        [
            (Span(name),),
            (Span(signed(chips, 1)),),
            _bar(abs(chips) / most, width, looks.ink("bar loss" if chips < 0 else "bar best")),
        ]
        for name, chips in causes
    ]
    return [*(draw_para(Para(lost.heading, "quiet"), looks) if headed else []), *columns(cells, looks, right=(1,))]


def draw_likely(likely: LikelyCards, looks: Looks) -> Picture:
    """The deck, a suit to a row, with the chance of each hidden card."""
    chances, quiet = dict(likely.chances), looks.ink("quiet")
    certain = {card for card, chance in likely.chances if round(chance, 2) == 1}
    cell = 4 if looks.width >= 2 + 4 * len(RANKS) else 3

    def square(card: Card) -> Span:
        if card not in chances:
            return Span("·".rjust(3).ljust(cell), quiet)
        heat = sum(chances[card] >= step for step in _HEAT_STEPS)
        figure = "✓" if card in certain else f"{100 * chances[card]:.0f}"  # "100" would touch its neighbour.
        return Span(figure.rjust(3).ljust(cell), looks.ink(f"heat {heat}"))

    ranks = Span("  " + "".join(RANK_LETTERS[rank].rjust(3).ljust(cell) for rank in RANKS), "bold")
    rows = [(*spans(Words(suit, " "), looks), *(square(Card(rank, suit)) for rank in RANKS)) for suit in Suit]
    signs = joined(t("review.in_sight"), t("review.certain") if certain else None)
    heading, key = (draw_para(Para(text, "quiet"), looks) for text in (likely.heading, signs))
    return [*heading, (ranks,), *rows, *key]
