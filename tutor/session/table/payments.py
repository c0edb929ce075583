"""Who pays whom at the end of a hand, each payment with its rule."""

from collections.abc import Sequence

from tutor.rules.scoring import Outcome, Payment
from tutor.rules.seen_game import AnyGame
from tutor.session.blocks import Block, Grid, Para
from tutor.text.language import signed, t
from tutor.text.phrases import capital, joined, payment_rule, payment_text


def scores_text(chips: Sequence[int], names: Sequence[str]) -> str:
    return " · ".join(f"{capital(name)} {signed(own)}" for name, own in zip(names, chips, strict=True))


def merged(payments: Sequence[Payment]) -> list[Payment]:
    """The payments, with all that one player put into the gà as one."""
    found: dict[object, Payment] = {}
    for place, each in enumerate(payments):
        key = (each.payer, "ga") if each.cause == "ga" else place
        found[key] = each._replace(chips=each.chips + found[key].chips) if key in found else each
    return list(found.values())


def _listed(payments: Sequence[Payment], names: Sequence[str]) -> list[Block]:
    rows = tuple((capital(payment_text(each, names)), payment_rule(each, payments, names)) for each in merged(payments))
    return [Grid(rows)] if rows else []


def settlement(outcome: Outcome, names: Sequence[str]) -> list[Block]:
    """Every payment of a hand, and what they come to for each player."""
    pot = t("play.pot_left", pot=outcome.pot) if outcome.pot else None
    total = Para(joined(t("play.this_hand", scores=scores_text(outcome.chips, names)), pot), "strong")
    return [*_listed(outcome.payments, names), total]


def payment_blocks(game: AnyGame, names: Sequence[str]) -> list[Block]:
    """The payments of a hand. If its ending is not known, lists only the payments for eaten cards."""
    if game.outcome:
        return settlement(game.outcome, names)
    so_far = t("play.so_far", scores=scores_text(game.chips, names))
    return [*_listed(game.table.stakes.for_eats, names), Para(so_far, "strong")]
