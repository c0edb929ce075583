"""A hand's result as it is called at the table, and every way in which the hand can have gone by that."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, permutations
from typing import Literal, NamedTuple, Self, cast, get_args

from tutor.rules.cards import DECK, points
from tutor.rules.clock import HAND_SIZE
from tutor.rules.courses import can_happen, has_a_later_turn
from tutor.rules.eating import MOST_EATEN
from tutor.rules.errors import Impossible, Reason, because
from tutor.rules.house import HouseRules
from tutor.rules.melds import SMALLEST_MELD
from tutor.rules.scoring import Meal, Outcome, Stakes, Standing, UKind

ANYBODY = -1
LAST = -1
"""The place that is called bét: the last of those who are not móm."""
Matter = Literal["ate", "chot", "then", "counted", "place", "points", "mom", "false_eat", "same_turn", "den"] | UKind
_OF_A_COUNT: tuple[Matter, ...] = ("counted", "place", "points", "mom")


class Claim(NamedTuple):
    """One thing that was said of a hand. A ``place`` counts from 0. Eats before a ``then`` came before those after."""

    matter: Matter
    seat: int = ANYBODY
    value: int = 0


@dataclass(frozen=True)
class Call:
    """All that has been said of one hand. Its outcomes are worked out as if the gà were empty at the deal."""

    names: tuple[str, ...]
    rules: HouseRules
    claims: tuple[Claim, ...] = ()

    def told(self, claims: Iterable[Claim]) -> Self:
        """The call with these claims too. Raises ``Impossible`` if no hand can have gone that way."""
        call = self.taking(claims)
        if why := call._why_not_eaten() or call._why_not_ended():
            raise Impossible(why)
        return call

    def counting(self, claim: Claim) -> Self:
        """The call with one player's points or móm too. Raises ``Impossible`` if that cannot be."""
        if why := (call := self.taking([claim]))._why_not_counted():
            raise Impossible(why)
        return call

    def taking(self, claims: Iterable[Claim]) -> Self:
        """The call with these claims too, taken on trust."""
        return replace(self, claims=(*self.claims, Claim("then"), *claims))

    def about(self, *matters: Matter) -> list[Claim]:
        return [claim for claim in self.claims if claim.matter in matters]

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def meals(self) -> tuple[Meal, ...]:
        """The eats in the order in which they were told, but with the chốt last."""
        return tuple(Meal(seat, matter == "chot") for matter, seat, _ in (*self.about("ate"), *self.about("chot")))

    @property
    def ending(self) -> Claim | None:
        """The ù or the ăn láo that ended the hand, if one was called."""
        return next(iter(self.about("false_eat", *get_args(UKind))), None)

    @property
    def is_counted(self) -> bool:
        """Whether the hand was played to its end, and ranked on points."""
        return bool(self.about(*_OF_A_COUNT))

    def stakes(self, meals: tuple[Meal, ...] | None = None) -> Stakes:
        return Stakes(self.players, self.rules, self.meals if meals is None else meals)

    @cached_property
    def orders(self) -> list[tuple[Meal, ...]]:
        """Each order in which the eats can have come. They differ only in their chốt."""
        told = tuple(meal for meal in self.meals if not meal.chot)
        orders = [told] * can_happen(self.players, self.rules, told)
        for matter, claims in groupby(self.about("chot", "then"), key=lambda claim: claim.matter):
            together = [Meal(claim.seat, True) for claim in claims if matter == "chot"]
            told += tuple(together)
            for _ in together:
                longer = ((*order, meal) for order in orders for meal in dict.fromkeys(together))
                fitting = (each for each in longer if each.count(each[-1]) <= told.count(each[-1]))
                orders = [each for each in fitting if can_happen(self.players, self.rules, each)]
        return orders

    def endings(self, meals: tuple[Meal, ...]) -> dict[bool, Outcome]:
        """The outcomes of the ù or the ăn láo after these eats, by whether it came in the turn of the last eat."""
        assert self.ending is not None
        stakes, (matter, seat, _) = self.stakes(meals), self.ending
        if matter == "false_eat":
            outcomes = {False: stakes.end_on_false_eat(seat)}
        else:
            ate_last = meals[-1:] == (Meal(seat, chot=True),)
            turns = [True] * ate_last + [False] * (not ate_last or has_a_later_turn(self.players, self.rules, meals))
            turns = [turn for turn in turns if all(not ate_last or turn == c.value for c in self.about("same_turn"))]
            outcomes = {turn: stakes.end_on_u(cast(UKind, matter), seat, turn) for turn in turns}
        return {turn: outcome for turn, outcome in outcomes.items() if self._has_its_den(outcome.den)}

    @cached_property
    def placings(self) -> list[tuple[Standing, ...]]:
        """Each way in which the seats can have been placed. A standing's ``lay_order`` is its place."""
        return [each for each in self._all_placings() if self._agrees(each)]

    def _has_its_den(self, den: int | None) -> bool:
        return all(den is not None and claim.seat in (den, ANYBODY) for claim in self.about("den"))

    def _all_placings(self) -> Iterator[tuple[Standing, ...]]:
        for places in permutations(range(self.players)):
            for laid in range(self.players + 1):
                yield tuple(Standing(place, place >= laid, False, place) for place in places)

    def _agrees(self, placing: tuple[Standing, ...]) -> bool:
        moms, counts = {claim.seat for claim in self.about("mom")}, self.about("points")
        have_laid = {claim.seat for claim in self.about("ate", "chot", "points")}
        have_laid |= {claim.seat for claim in self.about("place")} - moms
        for _, seat, place in self.about("place"):
            last = self.players - 1 if seat in moms else sum(not each.mom for each in placing) - 1
            if placing[seat].lay_order != (last if place == LAST else place) or (seat in moms and 0 < place < last):
                return False
        in_order = all(
            placing[one.seat].lay_order < placing[other.seat].lay_order
            for one, other in permutations(counts, 2)
            if one.value < other.value
        )
        return in_order and all(placing[seat].mom for seat in moms) and not any(placing[s].mom for s in have_laid)

    def _why_not_eaten(self) -> Reason | None:
        for seat, name in enumerate(self.names):
            if self.stakes().eats_of(seat) > MOST_EATEN:
                return because("called_fourth_eat", name=name)
        return None if self.orders else because("called_eats")

    def _why_not_ended(self) -> Reason | None:
        if len(set(self.about("false_eat", *get_args(UKind)))) + self.is_counted > 1:
            return because("called_two_endings")
        if self.is_counted:
            return self._why_not_counted()
        if not self.ending:
            return because("called_den_alone") if self.about("den") else None
        matter, seat, _ = self.ending
        if matter == "u_khan" and (self.meals or not self.rules.u_khan):
            return because("called_khan_with_eats" if self.rules.u_khan else "called_no_khan")
        if matter == "false_eat" and self.rules.false_eat != "penalize":
            return because("called_no_false_eat")
        if matter == "false_eat" and not self.stakes().eats_of(seat):
            return because("called_false_eat_alone", name=self.names[seat])
        if not any(map(self.endings, self.orders)):
            return because("called_wrong_den" if self.about("den") else "called_no_later_turn", name=self.names[seat])
        return None

    def _why_not_counted(self) -> Reason | None:
        if self.about("den"):
            return because("called_den_alone")
        for seat, name in enumerate(self.names):
            eats, left = self.stakes().eats_of(seat), {c.value for c in self.about("points") if c.seat == seat}
            most = points(DECK[-(HAND_SIZE - SMALLEST_MELD * max(eats, 1)) :])
            if eats == MOST_EATEN:
                return because("called_three_eats", name=name)
            if eats and Claim("mom", seat) in self.claims:
                return because("eater_not_mom", name=name)
            if 0 in left:
                return because("called_nought", name=name)
            if not all(1 <= own <= most for own in left):
                return because("points_between", most=most)
        return None if self.placings else because("called_places", count=self.players)
