"""Ranking, đền and chips (rules 17 to 19)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tutor.rules.eating import MOST_EATEN
from tutor.rules.house import HouseRules

UKind = Literal["u", "u_tron", "u_khan"]
End = Literal["points", "u", "u_tron", "u_khan", "false_eat"]
DenRule = Literal["three_eats", "den_feeder", "den_chot", "false_eat"]
Cause = Literal["eat", "chot", "ga", "place", "mom", "pot", "refund"] | UKind | DenRule


class Meal(NamedTuple):
    """One eat, for scoring: the seat that ate, and whether the card was a chốt."""

    eater: int
    chot: bool


class Payment(NamedTuple):
    """Chips that one seat pays another, and what for. A payer or payee of None is the gà.

    ``nth`` counts from 0: which of the eater's cards it was, which chốt of the hand, or which place.
    """

    payer: int | None
    payee: int | None
    chips: int
    cause: Cause
    nth: int = 0


class Standing(NamedTuple):
    """What ranks one player at the end of a hand (rule 18).

    ``lay_order`` is 0 for the player whose first laying turn came first. ``points`` may be None for cards that
    were never shown, but only where the order does not depend on them.
    """

    points: int | None
    mom: bool
    tai: bool
    lay_order: int

    @property
    def merits(self) -> dict[str, int]:
        """The values that rank a player, by name, in the order in which they are compared. Less is better."""
        points = 0 if self.mom else self.points or 0
        return {"mom": self.mom, "points": points, "tai": self.tai, "lay_order": self.lay_order}

    def decided_by(self, other: "Standing") -> str:
        """What ranks one of the two players above the other: "mom", "points", "tai" or "lay_order"."""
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
    """Each seat's standing. It is empty unless the hand ended on points."""
    den_rule: DenRule | None = None
    """Why ``den`` pays for everybody."""
    pot: int = 0
    """What the gà holds afterwards."""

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
        if payment.payer is not None:
            chips[payment.payer] -= payment.chips
        if payment.payee is not None:
            chips[payment.payee] += payment.chips
    return tuple(chips)


def rank(standings: Sequence[Standing]) -> tuple[int, ...]:
    """The seats from first place to last (rule 18)."""
    return tuple(sorted(range(len(standings)), key=lambda seat: tuple(standings[seat].merits.values())))


@dataclass(frozen=True)
class Stakes:
    """What a hand's payments depend on besides its ending: the rules, the eats in order, and the gà at the deal."""

    players: int
    rules: HouseRules
    meals: tuple[Meal, ...] = ()
    pot_at_deal: int = 0

    @property
    def for_eats(self) -> tuple[Payment, ...]:
        """What each eat cost the eater's cửa trên: its price, and then any chips for the gà."""
        prices, payments = self.rules.chips, []
        for place, (eater, chot) in enumerate(self.meals):
            feeder, earlier = (eater - 1) % self.players, self.meals[:place]
            nth = sum(meal.chot if chot else meal.eater == eater for meal in earlier)
            price = prices.of_chot(nth) if chot else prices.eat[nth]
            payments.append(Payment(feeder, eater, price, "chot" if chot else "eat", nth))
            if prices.ga:
                payments.append(Payment(feeder, None, prices.ga, "ga"))
        return tuple(payments)

    @property
    def pot(self) -> int:
        """What the gà holds after these eats. It is 0 where the house keeps none."""
        return self.pot_at_deal + self.rules.chips.ga * len(self.meals) if self.rules.chips.ga else 0

    @property
    def chot_eaters(self) -> list[int]:
        """The seat that ate each chốt, in order."""
        return [meal.eater for meal in self.meals if meal.chot]

    def eats_of(self, seat: int) -> int:
        return sum(meal.eater == seat for meal in self.meals)

    def end_on_points(self, standings: Sequence[Standing]) -> Outcome:
        """The outcome of a hand that is played to its end and ranked on points."""
        prices, (winner, *losers) = self.rules.chips, rank(standings)
        owed = [
            Payment(seat, winner, prices.mom, "mom")
            if standings[seat].mom
            else Payment(seat, winner, prices.places[place - 1], "place", place)
            for place, seat in enumerate(losers, 1)
        ]
        payments = (*self.for_eats, *owed)
        return Outcome("points", self.players, payments, winner, standings=tuple(standings), pot=self.pot)

    def end_on_u(self, kind: UKind, winner: int, same_turn: bool = False) -> Outcome:
        """The outcome of an ù. Each other seat pays, unless one pays đền for all, and the winner takes the gà.

        ``same_turn`` says that the winner went ù in the turn of the last eat.
        """
        price: int = getattr(self.rules.chips, kind)
        den, rule = self._who_pays_for_all(winner, same_turn)
        if rule is None:
            owed = [Payment(seat, winner, price, kind) for seat in range(self.players) if seat != winner]
        else:
            owed = [Payment(den, winner, price * (self.players - 1), rule)]
        won = [Payment(None, winner, self.pot, "pot")] if self.pot else []
        return Outcome(kind, self.players, (*self.for_eats, *owed, *won), winner, den, den_rule=rule)

    def end_on_false_eat(self, offender: int) -> Outcome:
        """The outcome of ăn láo: the offender gives back what eating won, and pays each other seat for an ù."""
        others = [seat for seat in range(self.players) if seat != offender]
        refunds = [Payment(offender, won.payer, won.chips, "refund") for won in self.for_eats if won.payee == offender]
        fines = [Payment(offender, seat, self.rules.chips.u, "false_eat") for seat in others]
        payments = (*self.for_eats, *refunds, *fines)
        return Outcome("false_eat", self.players, payments, None, offender, den_rule="false_eat", pot=self.pot)

    def _who_pays_for_all(self, winner: int, same_turn: bool) -> tuple[int, DenRule] | tuple[None, None]:
        feeder = (winner - 1) % self.players
        if self.rules.den_three and self.eats_of(winner) >= MOST_EATEN:
            return feeder, "three_eats"
        if self.rules.den_feeder and same_turn and self.meals[-1:] == (Meal(winner, chot=True),):
            return feeder, "den_feeder"
        if self.rules.den_chot and self.chot_eaters and self.chot_eaters[-1] != winner:
            return self.chot_eaters[-1], "den_chot"
        return None, None
