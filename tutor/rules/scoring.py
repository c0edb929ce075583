"""Ranking, đền and chips (rules 17 to 19)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tutor.rules.eating import MOST_EATEN
from tutor.rules.house import HouseRules

UKind = Literal["u", "u_tron", "u_khan"]
End = Literal["points", "u", "u_tron", "u_khan", "false_eat"]
Cause = Literal["eat", "chot", "place", "mom", "u", "u_tron", "u_khan", "den", "refund", "false_eat"]


class Meal(NamedTuple):
    """One eat, for scoring: the seat that ate, and whether the card was a chốt."""

    eater: int
    chot: bool


class Payment(NamedTuple):
    """Chips that one seat pays another, and what for."""

    payer: int
    payee: int
    chips: int
    cause: Cause


class Standing(NamedTuple):
    """What ranks one player at the end of a hand (rule 18).

    ``lay_order`` is 0 for the player whose first laying turn came first.
    """

    points: int
    mom: bool
    tai: bool
    lay_order: int

    @property
    def merits(self) -> dict[str, int]:
        """The values that rank a player, by name, in the order in which they are compared. Less is better."""
        points = 0 if self.mom else self.points
        return {"mom": self.mom, "points": points, "tai": self.tai, "lay_order": self.lay_order}

    def decided_by(self, other: "Standing") -> str:
        """The name of the first merit in which the two players differ."""
        return next(name for name, value in self.merits.items() if value != other.merits[name])


@dataclass(frozen=True)
class Outcome:
    """How a hand ended: who won, who pays đền if anybody does, and every payment, those for eating included."""

    end: End
    players: int
    payments: tuple[Payment, ...]
    winner: int | None
    den: int | None = None
    standings: tuple[Standing, ...] = ()
    """Per seat, when the hand ends on points."""

    @property
    def chips(self) -> tuple[int, ...]:
        """What each seat won or lost in the whole hand."""
        return balance(self.payments, self.players)

    @property
    def ranking(self) -> tuple[int, ...]:
        """The seats from first place to last. It is empty unless the hand ended on points."""
        return rank(self.standings)


def balance(payments: Iterable[Payment], players: int) -> tuple[int, ...]:
    """What each seat wins or loses by these payments."""
    chips = [0] * players
    for payment in payments:
        chips[payment.payer] -= payment.chips
        chips[payment.payee] += payment.chips
    return tuple(chips)


def rank(standings: Sequence[Standing]) -> tuple[int, ...]:
    """The seats from first place to last (rule 18)."""
    return tuple(sorted(range(len(standings)), key=lambda seat: tuple(standings[seat].merits.values())))


def meal_payments(meals: Sequence[Meal], players: int, rules: HouseRules) -> tuple[Payment, ...]:
    """The payment for each eat, from the eater's cửa trên."""
    counts = [0] * players
    payments = []
    for eater, chot in meals:
        price = rules.chips.chot if chot else rules.chips.eat[counts[eater]]
        payments.append(Payment((eater - 1) % players, eater, price, "chot" if chot else "eat"))
        counts[eater] += 1
    return tuple(payments)


def end_on_points(standings: Sequence[Standing], meals: Sequence[Meal], rules: HouseRules) -> Outcome:
    """The outcome of a hand that is played to its end and ranked on points."""
    players = len(standings)
    winner, *losers = rank(standings)
    owed = [
        Payment(seat, winner, rules.chips.mom, "mom")
        if standings[seat].mom
        else Payment(seat, winner, rules.chips.places[place], "place")
        for place, seat in enumerate(losers)
    ]
    payments = (*meal_payments(meals, players, rules), *owed)
    return Outcome("points", players, payments, winner, standings=tuple(standings))


def end_on_u(kind: UKind, winner: int, players: int, meals: Sequence[Meal], rules: HouseRules) -> Outcome:
    """The outcome of a hand that ends in an ù. Each other seat pays, unless one pays đền for all."""
    price: int = getattr(rules.chips, kind)
    den = _who_pays_for_all(winner, players, meals, rules)
    if den is None:
        owed = [Payment(seat, winner, price, kind) for seat in range(players) if seat != winner]
    else:
        owed = [Payment(den, winner, price * (players - 1), "den")]
    return Outcome(kind, players, (*meal_payments(meals, players, rules), *owed), winner, den)


def end_on_false_eat(offender: int, players: int, meals: Sequence[Meal], rules: HouseRules) -> Outcome:
    """The outcome of ăn láo: the offender gives back what eating won, and pays each other seat the price of an ù."""
    paid = meal_payments(meals, players, rules)
    refunds = [Payment(offender, won.payer, won.chips, "refund") for won in paid if won.payee == offender]
    fines = [Payment(offender, seat, rules.chips.u, "false_eat") for seat in range(players) if seat != offender]
    return Outcome("false_eat", players, (*paid, *refunds, *fines), None, offender)


def ate_three_cards(seat: int, meals: Sequence[Meal]) -> bool:
    """Whether the seat has eaten three cards, the most that the rules allow."""
    return sum(meal.eater == seat for meal in meals) >= MOST_EATEN


def _who_pays_for_all(winner: int, players: int, meals: Sequence[Meal], rules: HouseRules) -> int | None:
    if ate_three_cards(winner, meals):
        return (winner - 1) % players
    chot_eaters = [meal.eater for meal in meals if meal.chot]
    if rules.den_chot and chot_eaters and chot_eaters[-1] != winner:
        return chot_eaters[-1]
    return None
