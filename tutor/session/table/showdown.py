"""The end of a hand, with every card shown."""

import re
from collections.abc import Sequence

from tutor.rules import solver
from tutor.rules.cards import Cards, points
from tutor.rules.game import Game
from tutor.rules.scoring import ate_the_most
from tutor.session.screen import Block, Grid, Para
from tutor.session.table.views import marked
from tutor.text.language import show, signed, t
from tutor.text.phrases import capital, ending_text, joined, place_text


def _last_cards(game: Game, seat: int) -> tuple[list[Cards], Cards]:
    """A seat's phỏm and rác at the end. A hand that never reached its laying turn is shown arranged."""
    view = game.view(seat)
    laid = list(game.table.melds_of(seat))
    if game.outcome and game.outcome.winner == seat and game.outcome.end != "points":
        finish = view.round_finish or view.best_finish
    else:
        finish = None if seat in view.clock.laying_turns else solver.fewest_points(view.hand, view.eaten)
    if finish is None:
        return laid, view.hand
    for send in finish.sends:
        laid = [meld | {send.card} if send.target in meld else meld for meld in laid]
    return [*laid, *finish.melds], finish.left


def _mid_sentence(text: str) -> str:
    """The learner's name is "You", which takes a capital only at the start."""
    you = t("words.you")
    return re.sub(rf"(?<=[^.!] ){you}\b", you.lower(), text)


def showdown(game: Game, names: Sequence[str], totals: Sequence[int] = ()) -> tuple[Block, ...]:
    """Every hand, with places and chips. ``totals`` are the running scores by seat."""
    outcome = game.outcome
    assert outcome is not None
    order = outcome.ranking or sorted(range(game.players), key=lambda seat: seat != outcome.winner)
    rows = []
    for place, seat in enumerate(order):
        melds, left = _last_cards(game, seat)
        standing = outcome.standings[seat] if outcome.standings else None
        score = str(points(left)) if standing and not standing.mom else ""
        rank = place_text(place, game.players) if standing else ""
        shown = " · ".join(marked(sorted(meld), game.table.eaten_by(seat)) for meld in melds)
        shown = t("play.none_mom") if standing and standing.mom else shown
        cells = (
            joined(capital(rank), names[seat]),
            shown,
            show(left) if left else "",
            score,
            signed(outcome.chips[seat]),
        )
        rows.append((*cells, *([signed(totals[seat])] if totals else [])))
    header = (
        "",
        t("play.meld"),
        t("play.left"),
        t("play.points"),
        t("play.chips"),
        *([t("play.total")] if totals else []),
    )
    ate_three = outcome.winner is not None and ate_the_most(outcome.winner, game.table.meals)
    eats = [
        t("play.fed", payer=names[paid.payer], payee=names[paid.payee], chips=paid.chips)
        for paid in outcome.payments
        if paid.cause in ("eat", "chot")
    ]
    blocks: list[Block] = [
        Para(_mid_sentence(ending_text(outcome, names, ate_three)), "strong"),
        Grid(tuple(rows), header, numbers=(3, 4, 5)),
    ]
    return (*blocks, Para(_mid_sentence(t("play.eats", eats=eats)), "quiet")) if eats else tuple(blocks)
