"""The end of a hand, with every card shown."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from tutor.rules import solver
from tutor.rules.cards import NO_CARDS, Cards, union
from tutor.rules.moves import Send
from tutor.rules.scoring import DenRule, Outcome, Payment
from tutor.rules.seen_game import AnyGame, SeenGame
from tutor.rules.view import View
from tutor.session.blocks import Block, Grid, Page, Para
from tutor.session.table.log import log_of
from tutor.session.table.payments import merged
from tutor.session.table.views import names_round, public_felt, seats_from
from tutor.text.language import t
from tutor.text.phrases import capital, ending_text, joined, payment_text, place_text


def showdown(game: AnyGame, seat: int | None, totals: Sequence[int] = (), names: Sequence[str] = ()) -> Page:
    """The page that ends a hand: all known cards, places and chips. ``seat`` is the learner's, or None if watching.

    ``totals`` are the running scores in turn order, starting from ``seat``, or from seat 0 if that is None.
    """
    outcome, near = game.outcome, seat or 0
    names = names or names_round(near, game.players)
    if outcome is None:
        assert isinstance(game, SeenGame)
        felt = replace(public_felt(game.table, near, names), stock=None, just_moved=NO_CARDS)
        return Page((Para(unknown_end_text(game, names), "strong"),), felt, log_of(game.table, names, seat))
    felt, (melds, left, sends) = public_felt(game.table, near, names), _last_cards(game, outcome)
    players = [
        replace(
            player,
            role=_place(outcome, each),
            chips=outcome.chips[each],
            badges=(*_badges(outcome, each), *([t("play.badge.total", chips=totals[place])] if totals else [])),
            rank=outcome.ranking.index(each) if outcome.standings else int(each != outcome.winner),
            discards=(),
            eaten=player.eaten if game.hand_of(each) is None else (),
            melds=tuple(tuple(sorted(meld)) for meld in melds[each]),
            held=tuple(sorted(left[each])),
        )
        for place, (each, player) in enumerate(zip(seats_from(near, game.players), felt.players, strict=True))
    ]
    sent = felt.sent | {send.card for send in sends}
    felt = replace(felt, players=tuple(players), stock=None, sent=sent, just_moved=NO_CARDS)
    mom = seat is not None and outcome.standings and outcome.standings[seat].mom
    ending = joined(ending_text(outcome, names), _why_mom(left[near]) if mom else None)
    went_u = seat is not None and outcome.winner == seat and outcome.end != "points"
    headline = Para(t("play.cheer", words=ending), "cheer") if went_u else Para(ending, "strong")
    return Page((headline,), felt, log_of(game.table, names, seat), _payments(outcome, names))


def _why_mom(hand: Cards) -> str:
    arranged = solver.fewest_points(hand, NO_CARDS)
    return t("play.you_kept_meld", cards=arranged.melds[0]) if arranged and arranged.melds else t("play.you_are_mom")


def unknown_end_text(game: SeenGame, names: Sequence[str]) -> str:
    """Says that the hand cannot be scored, and names the players whose cards are needed but were not entered."""
    if game.went_u is not None:
        return t("play.unknown_u", name=names[game.went_u])
    return t("play.unknown_points", names=[names[seat] for seat in game.unshown])


def _payments(outcome: Outcome, names: Sequence[str]) -> tuple[Block, ...]:
    """Every payment, so that each seat's chips can be checked."""
    rows = tuple(
        (capital(payment_text(each, names)), _short_cause(each, len(names))) for each in merged(outcome.payments)
    )
    pot = [Para(t("play.pot_left", pot=outcome.pot), "quiet", minor=True)] if outcome.pot else []
    return Grid(rows, side_by_side=True), *pot


def _short_cause(payment: Payment, players: int) -> str:
    if payment.cause in ("ga", "pot"):
        return ""
    if payment.cause == "place":
        return t("play.came", place=place_text(payment.nth, players))
    return t(f"words.cause.{'den' if payment.cause in get_args(DenRule) else payment.cause}")


def _last_cards(game: AnyGame, outcome: Outcome) -> tuple[list[list[Cards]], list[Cards], list[Send]]:
    """Each seat's phỏm and rác at the end, and the sends of a declared ù. A hand that never laid is shown arranged."""
    melds, left, sends = [], [], list[Send]()
    for seat in range(game.players):
        hand = game.hand_of(seat)
        view = View(game.table, seat, hand or NO_CARDS)
        if hand is None:
            finish = None
        elif outcome.winner == seat and outcome.end != "points":
            finish = view.richest_finish
        else:
            finish = None if seat in view.clock.laying_turns else solver.fewest_points(view.hand, view.eaten)
        melds.append([*game.table.melds_of(seat), *(finish.melds if finish else ())])
        left.append(finish.left if finish else view.hand)
        sends += finish.sends if finish else ()
    grown = [[union([meld, [send.card for send in sends if send.target in meld]]) for meld in own] for own in melds]
    return grown, left, sends


def _place(outcome: Outcome, seat: int) -> str:
    """The label for a seat's finishing place. It is empty for a móm player, unless that player still wins."""
    if not outcome.standings:
        return t(f"words.cause.{outcome.end}") if seat == outcome.winner else ""
    if outcome.standings[seat].mom and seat != outcome.winner:
        return ""
    return place_text(outcome.ranking.index(seat), outcome.players)


def _badges(outcome: Outcome, seat: int) -> list[str]:
    if not outcome.standings:
        return [t("play.badge.den")] if seat == outcome.den else []
    standing = outcome.standings[seat]
    known = [] if standing.points is None else [t("play.badge.points", points=standing.points)]
    return [*([t("words.cause.mom")] if standing.mom else known), *[t("play.badge.tai")] * standing.tai]
