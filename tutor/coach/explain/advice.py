"""A recommended move with its reason. All three steps of a hint are built from it."""

from dataclasses import dataclass
from functools import cached_property

from tutor.coach.explain import table_facts
from tutor.coach.explain.findings import GUESSES, Facts, ShortReason, telling
from tutor.coach.explain.reason import reason_for
from tutor.coach.explain.table_facts import likely_cas
from tutor.coach.options import as_listed
from tutor.coach.playbook.judging import ByTheBook, left_after
from tutor.coach.search.pricing import CLOSE, Pricing
from tutor.rules.cards import Card, union
from tutor.rules.moves import Discard, Moves
from tutor.rules.view import View

_SMALL = 3
"""Nobody is tempted to throw a card of this rank or less, unless the playbook says so."""
_RIVALS_TRIED = 3


def to_advise(view: View, pricing: Pricing, played: Moves | None = None) -> Moves:
    """Of the moves that equal the best, the playbook's choice, since a learner can find that one again.

    It must win back most of the cost of the move that was ``played``. A hint stays closer, lest a review mark it down.
    """
    slack = pricing.cost(pricing.of(played)) * 0.4 if played else CLOSE / 2
    near = {option.moves for option in pricing.options if pricing.equals_best(option) and pricing.cost(option) <= slack}
    return next((moves for moves in ByTheBook(view).ranked if moves in near), pricing.best.moves)


@dataclass(frozen=True)
class Advice:
    """A recommended move. It is set against the move that was ``played``, or else against the one that tempts."""

    view: View
    moves: Moves
    pricing: Pricing | None = None
    played: Moves | None = None
    stand_in: bool = False
    """Whether the move comes from the playbook, because the coach is missing or still compiling."""

    @cached_property
    def book(self) -> ByTheBook:
        return ByTheBook(self.view)

    @cached_property
    def reason(self) -> ShortReason:
        """The short reason. Should building it fail, the move and its price are still given."""
        try:
            return self.full_reason()
        except Exception:  # A fault must not end the learner's hand. scripts/explain_everything.py finds them.
            price = (telling("priced", chips=self.pricing.of(self.moves).ev),) if self.pricing else ()
            return ShortReason(self.moves, self.played, price)

    def full_reason(self) -> ShortReason:
        """The short reason, with no guard against faults."""
        view, moves = self.view, as_listed(self.view, self.moves)
        if not view.honest or (len(self.book.choices) == 1 and not self.played):
            return ShortReason(moves, self.played, table_facts.with_no_choice(view), theme="an")
        tempting = [self.played] if self.played else [self._ranked[0], *self._highest(self.book.rac)]
        if rival := next((each for each in tempting if each != moves), None):
            if self._equal(rival):
                return ShortReason(moves, as_good=rival)
            reason = reason_for(self.book, moves, rival, self.pricing)
        else:
            reason = self._against_a_runner_up(moves)
        return reason._replace(higher=self._why_higher_stays(reason))

    def _equal(self, moves: Moves) -> bool:
        """Whether the coach rates these moves as highly as the best."""
        return bool(self.pricing and self.pricing.equals_best(self.pricing.of(moves)))

    @cached_property
    def _ranked(self) -> list[Moves]:
        """The playbook's order of the moves, with its best way to lay for each discard, if the coach priced it."""
        priced = {option.moves for option in self.pricing.options} if self.pricing else None
        ways = {moves[-1]: moves for moves in reversed(self.book.ranked) if priced is None or moves in priced}
        return sorted(ways.values(), key=self.book.ranked.index)

    def _highest(self, cards: frozenset[Card]) -> list[Moves]:
        """The playbook's way of throwing the highest of these cards, if one is to be thrown. Equals tempt too."""
        if not (cards and isinstance(self.moves[-1], Discard)):
            return []
        top = [Discard(card) for card in cards if card.rank == max(cards).rank]
        return [moves for moves in self._ranked if moves[-1] in top and moves[-1] != self.moves[-1]]

    def _against_a_runner_up(self, moves: Moves) -> ShortReason:
        """The reason for a move that is also the one that tempts: the playbook's next choices are tried in turn."""
        last = moves[-1]
        others = [each for each in self._ranked if each[-1] != last and not self._equal(each)]
        if isinstance(last, Discard):
            thrown = {each: end.card for each in others if isinstance(end := each[-1], Discard)}
            rac = [each for each in thrown if thrown[each] in self.book.rac]
            others = [each for each in rac if thrown[each].rank > _SMALL] or rac[:1]
        reasons = [reason_for(self.book, moves, each, self.pricing) for each in others[:_RIVALS_TRIED]]
        if not reasons:
            return ShortReason(
                moves, as_good=next((each for each in self._ranked if each[-1] != last and self._equal(each)), None)
            )
        return next((each for each in reasons if each.principle), reasons[0])

    def _why_higher_stays(self, reason: ShortReason) -> Facts:
        """What speaks against throwing a higher rác that the reason has left out: the playbook's, or the highest."""
        last, against = reason.moves[-1], reason.against and reason.against[-1]
        if not isinstance(last, Discard) or not isinstance(against, Discard) or against == last or self.view.can_u:
            return ()
        told = union(each.cards for each in reason.facts) | {against.card}
        staying = (self.book.rac & left_after(self.view, reason.moves)) - told
        staying = frozenset(card for card in staying if card.rank > max(last.card.rank, _SMALL))
        by_the_book = [moves for moves in self._ranked[:1] if moves[-1] in set(map(Discard, staying))]
        higher = by_the_book or self._highest(staying)
        if not higher or reason.says("not_laid", "not_sent", "close", "highest_free", "highest_safe"):
            return ()
        (card,) = (move.card for move in higher[0] if isinstance(move, Discard))
        if self._equal(higher[0]):
            return () if table_facts.third_eat_looms(self.view) else (telling("as_good", card=card),)
        why = reason_for(self.book, reason.moves, higher[0], self.pricing)
        above = (each for each in self.book.rac if each.rank > last.card.rank)
        own, rival, *risks = (len(likely_cas(each, self.view)) for each in (last.card, card, *above))
        if why.says("eaters", "many_eaters") and (own >= rival or (len(staying) > 1 and own < min(risks))):
            return (telling("higher_riskier"),) if own < rival else ()  # A count that does not differ tells nothing.
        if why.says("loses_instead", "high_goes_first", "looks_safe", "offered_more"):
            return (*why.facts[:1], telling("likelier"))
        first = [each for each in why.facts if "card" in each.details][:1]
        seen = (each for each in first if each.code not in (*GUESSES, "likeliest") and each not in reason.facts)
        return tuple(each for each in seen if each.code == "close" or not each.telling)
