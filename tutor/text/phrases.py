"""Sentences built from the rules core's results, shared by lessons, hints and the referee."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from tutor.rules.cards import Cards, points
from tutor.rules.moves import Lay, Move, Send
from tutor.rules.scoring import Meal, Outcome, Payment, Standing, rank
from tutor.rules.solver import Finish
from tutor.text.language import move_text, t
from tutor.text.words import Words, parts_of

NAMES = ("Lan", "Hoa", "Minh", "Tú")


def joined(*parts: str | None) -> str:
    """The parts that are not empty, with a space between each two."""
    return Words(" ").join(filter(None, parts))


def capital(text: str) -> str:
    """The text with a capital first letter."""
    first, *rest = parts_of(text) or ("",)
    return Words(first[:1].upper() + first[1:] if isinstance(first, str) else first, *rest)


def moves_text(moves: Sequence[Move], table: Sequence[Cards] = ()) -> str:
    """Moves in words. If ``table`` is given, each send lists all the cards then in the phỏm that it goes to."""
    melds, texts = list(table), []
    for move in moves:
        texts.append(move_text(move))
        for place, meld in enumerate(melds):
            if isinstance(move, Send) and move.target in meld:
                texts[-1], melds[place] = t("words.move.send", card=move.card, target=meld), meld | {move.card}
    return Words("; ").join(texts)


def sum_text(cards: Cards) -> str:
    """The points of the cards, written out as a sum."""
    ranks = [str(card.rank) for card in sorted(cards)]
    return f"{' + '.join(ranks)} = {points(cards)}" if len(ranks) > 1 else str(points(cards))


def arrangement_text(finish: Finish) -> str:
    """The phỏm, the rác and the points of an arranged hand."""
    if not finish.left:
        return t("words.arranged.all", melds=finish.melds)
    key = "some" if finish.melds else "none"
    return t(f"words.arranged.{key}", melds=finish.melds, left=finish.left, sum=sum_text(finish.left))


def finish_text(finish: Finish, table: Sequence[Cards]) -> str:
    """The moves of a laying turn, and what they leave."""
    if finish.u:
        placed = capital(moves_text(finish.placings, table))
        return t("words.finish.u" if finish.left else "words.finish.all", moves=placed, left=finish.left)
    key = "points" if any(isinstance(move, Lay | Send) for move in finish.moves) else "bare"
    return t(f"words.finish.{key}", moves=capital(moves_text(finish.moves, table)), points=finish.points_after_discard)


def place_text(place: int, players: int) -> str:
    """The name of a finishing place, where 0 is first. With three or four players, the last is called bét."""
    return t(f"words.place.{3 if place == players - 1 > 1 else place}")


def precedence_text(ahead: int, behind: int, standings: Sequence[Standing], names: Sequence[str]) -> str:
    """Why one seat ranks above another."""
    first, second = standings[ahead], standings[behind]
    merit = first.decided_by(second)
    key = f"both_mom_{merit}" if first.mom else merit
    return t(f"words.ahead.{key}", ahead=names[ahead], behind=names[behind], fewer=first.points, more=second.points)


def tie_breaks(standings: Sequence[Standing], names: Sequence[str]) -> list[str]:
    """A sentence for each two neighbours in the ranking whose order is settled by the tie-break."""
    return [
        precedence_text(ahead, behind, standings, names)
        for ahead, behind in pairwise(rank(standings))
        if standings[ahead].decided_by(standings[behind]) in ("tai", "lay_order")
    ]


def eats_text(meals: Sequence[Meal], names: Sequence[str]) -> str:
    """The eats of a hand in order, as a sentence. One player's eats in a row are counted, and not repeated."""
    told = []
    for (eater, chot), run in groupby(meals):
        count = len(list(run))
        key = ("play.ate_chot" if chot else "play.ate") + ("_many" if count > 1 else "")
        told.append(t(key, name=names[eater], feeder=names[eater - 1], count=count))
    return capital(f", {t('words.then')} ".join(told)) + "."


def payment_text(payment: Payment, names: Sequence[str]) -> str:
    """Who pays whom, and how much."""
    payer, payee = (None if seat is None else names[seat] for seat in (payment.payer, payment.payee))
    key = "from_pot" if payer is None else "to_pot" if payee is None else "plain"
    return t(f"words.payment.{key}", payer=payer, payee=payee, chips=payment.chips)


def payment_rule(payment: Payment, payments: Sequence[Payment], names: Sequence[str]) -> str:
    """The rule by which one of a hand's payments is due, in a few words."""
    payer, payee = (None if seat is None else names[seat] for seat in (payment.payer, payment.payee))
    chots = {each.chips for each in payments if each.cause == "chot"}
    key: str = "dearer_chot" if payment.cause == "chot" and payment.nth and len(chots) > 1 else payment.cause
    key = "last_of_three" if key == "place" and (payment.nth, len(names)) == (2, 3) else key
    return t(
        f"words.due.{key}",
        payer=payer,
        payee=payee,
        nth=t(f"words.nth.{min(payment.nth, 3)}"),
        place=place_text(payment.nth, len(names)) if key == "place" else None,
        shares=len(names) - 1,
    )


def ending_text(outcome: Outcome, names: Sequence[str]) -> str:
    """How the hand ended, with the reason for any đền or tie-break."""
    hero = outcome.den if outcome.winner is None else outcome.winner
    parts = [t(f"words.end.{outcome.end}", name=names[hero or 0]), *tie_breaks(outcome.standings, names)]
    if outcome.den is not None and outcome.winner is not None:
        parts.append(t(f"words.den.{outcome.den_rule}", name=names[outcome.den]))
    return joined(*map(capital, parts))
