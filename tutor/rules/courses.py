"""What can happen in a hand of which only the eats are known, and not the cards or who opened."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tutor.rules.clock import Clock, Phase
from tutor.rules.eating import MOST_EATEN
from tutor.rules.house import HouseRules
from tutor.rules.scoring import Meal


class Laying(NamedTuple):
    """Which seat laid first, and how many seats from that one on had tái."""

    first: int
    tais: int


def can_happen(players: int, rules: HouseRules, meals: Sequence[Meal]) -> bool:
    """Whether a hand can have these eats. The order of the chốt counts, and that of the other cards does not."""
    return bool(_after(players, rules, tuple(meals)))


def has_a_later_turn(players: int, rules: HouseRules, meals: Sequence[Meal]) -> bool:
    """Whether the last eater can have another turn, if nobody eats again."""
    turns = _turns(clock.discarded() for clock in _after(players, rules, tuple(meals)))
    return any(clock.seat == meals[-1].eater for clock in turns)


def layings(players: int, rules: HouseRules, meals: Sequence[Meal]) -> set[Laying]:
    """Every way in which the laying turns can have gone, in a hand with these eats that was played to its end."""
    ends = (clock.played_out() for clock in _after(players, rules, tuple(meals)))
    return {Laying(end.laying_turns[0], len(end.had_tai)) for end in ends}


def _turns(clocks: Iterable[Clock]) -> Iterator[Clock]:
    """The start of each turn from these clocks on, while everybody draws."""
    for clock in clocks:
        while clock.phase is Phase.TAKE:
            yield clock
            clock = clock.took(ate=False).discarded()


@lru_cache(maxsize=4096)
def _after(players: int, rules: HouseRules, meals: tuple[Meal, ...]) -> frozenset[Clock]:
    """Every state in which the clock can be just after the last of these eats."""
    if not meals:
        return frozenset(replace(Clock.start(players, rules), seat=opener) for opener in range(players))
    if sum(meal.eater == meals[-1].eater for meal in meals) > MOST_EATEN:
        return frozenset()
    if meals[-1].chot:
        splits = {(meals[:-1], meals[-1])}
    else:
        splits = {(tuple(sorted((*meals[:at], *meals[at + 1 :]))), meal) for at, meal in enumerate(meals)}
    return frozenset(
        turn.took(ate=True)
        for earlier, last in splits
        for turn in set(_turns(clock.discarded() for clock in _after(players, rules, earlier)))
        if Meal(turn.seat, turn.chot) == last and (last.chot or not any(meal.chot for meal in earlier))
    )
