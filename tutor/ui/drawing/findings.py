"""The coach's numbers as bars, and its beliefs as a map of the deck."""

from tutor.rules.cards import RANK_LETTERS, RANKS, Card, Suit
from tutor.session.blocks import Para
from tutor.session.review.findings import ChipsLost, LikelyCards, PricedMove, PricedMoves
from tutor.text.language import decimal, signed, t
from tutor.text.words import Words
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import Line, Picture, Span
from tutor.ui.drawing.prose import columns, draw_para, spans

_HEAT_STEPS = (0.15, 0.3, 0.5)
_WIDE_ENOUGH_FOR_CHANCES = 70


def _bar(share: float, width: int, style: str) -> Line:
    """Lower than its row, so that bars on neighbouring rows stay apart."""
    return (Span("▆" * max(1, round(width * share)), style),)


def _tag(move: PricedMove) -> str:
    return ", ".join(t(key) for key, held in (("review.yours", move.played), ("coach.grade.best", move.best)) if held)


def draw_priced(priced: PricedMoves, looks: Looks, brief: int = 0) -> Picture:
    """Each option as a bar. ``brief`` keeps only that many, the played one among them, and drops their chances."""
    high, low = priced.moves[0].chips, min(move.chips for move in priced.moves)
    moves = priced.moves
    if brief:
        kept = sorted(moves, key=lambda move: not move.played)[:brief]
        moves = tuple(move for move in moves if move in kept)
    longest = max(len(move.label) for move in moves)
    chances = not brief and looks.width >= _WIDE_ENOUGH_FOR_CHANCES
    width = max(4, min(24, looks.width - longest - (58 if chances else 28)))
    quiet, rows = looks.ink("quiet"), []
    for move in moves:
        style = looks.ink("bar best" if move.best else "bar loss" if move.played else "bar")
        error = f" ± {decimal(max(move.error, 0.1), '.1f')}" if move.error and not brief else ""
        row = [
            spans(move.label, looks),
            (Span(_tag(move), "bold"),),
            (Span(signed(move.chips, 1).rjust(4)), Span(error, quiet)),
            _bar(0.08 + 0.92 * (move.chips - low) / (high - low) if high > low else 1, width, style),
        ]
        figures = (move.eaten, move.u, move.mom) if chances else ()
        rows.append([*row, *((Span("" if each is None else f"{each:.0%}"),) for each in figures)])
    if brief:
        return columns(rows, looks)
    names = ["", "", t("play.chips"), "", *([t("review.eaten"), t("review.u"), t("review.mom")] if chances else [])]
    shared = draw_para(Para(t("review.shared", moves=priced.shared), "quiet"), looks) if priced.shared else []
    return [*shared, *columns([[(Span(name, quiet),) for name in names], *rows], looks, right=(4, 5, 6))]


def draw_lost(lost: ChipsLost, looks: Looks, rows: int | None = None) -> Picture:
    """Each cause as a bar, under the heading. To keep to ``rows``, the smaller causes share one bar."""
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
    cell = 4 if looks.width >= 2 + 4 * len(RANKS) else 3

    def square(card: Card) -> Span:
        if card not in chances:
            return Span("·".rjust(3).ljust(cell), quiet)
        heat = sum(chances[card] >= step for step in _HEAT_STEPS)
        return Span(f"{100 * chances[card]:3.0f}".ljust(cell), looks.ink(f"heat {heat}"))

    ranks = Span("  " + "".join(RANK_LETTERS[rank].rjust(3).ljust(cell) for rank in RANKS), "bold")
    rows = [(*spans(Words(suit, " "), looks), *(square(Card(rank, suit)) for rank in RANKS)) for suit in Suit]
    heading, key = (draw_para(Para(text, "quiet"), looks) for text in (likely.heading, t("review.in_sight")))
    return [*heading, (ranks,), *rows, *key]
