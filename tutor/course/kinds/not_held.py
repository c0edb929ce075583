"""Which of these cards does the cửa dưới surely not hold?"""

from dataclasses import replace

from tutor.course.dealer import Dealer
from tutor.course.forms import SomeCards
from tutor.course.kind import EveryCard
from tutor.course.kinds._reading import Reading
from tutor.course.position import Question
from tutor.rules.cards import Card, Cards, union
from tutor.rules.hidden import could_house
from tutor.rules.melds import cas_for
from tutor.text.phrases import joined

_POOL_SIZE = 6


class NotHeld(Reading[Cards], EveryCard):
    """Asks which of some cards cannot be in the hand of the cửa dưới: they are in sight, or another must hold them."""

    name, base_rating = "not-held", 1000
    needs = ("record", "cards")
    levels, sorts = (1, 3), ("some",)

    @property
    def form(self) -> SomeCards:
        return SomeCards(self.at.cards)

    def could_hold(self, card: Card) -> bool:
        own, unseen = self.view.table.waiting_with(self.below), self.view.unseen
        if card not in unseen:
            return card in own
        return could_house(self.waiting, unseen - {card}) or any(card in union(self.cas_behind(each)) for each in own)

    def solution(self) -> Cards:
        return frozenset(card for card in self.at.cards if not self.could_hold(card))

    def why_not(self, card: Card) -> str:
        if card not in self.at.cards:
            return self.say("not_asked", card=card)
        return self.say("may" if could_house(self.waiting, self.view.unseen - {card}) else "must", card=card)

    def pointer(self, missing: Card) -> str:
        return self.say("look_at_eats" if missing in self.view.unseen else "look_at_table")

    def facts(self) -> str:
        return self.say("facts", eaten=self.waiting - self.view.table.waiting_with(self.below))

    def explanation(self) -> str:
        in_sight, tied = self.solution() - self.view.unseen, self.solution() & self.view.unseen
        seen = self.say("in_sight", cards=in_sight) if in_sight else None
        return joined(seen, self.tied_text(tied) if tied else None) or self.say("any")

    def traps(self) -> int:
        tied = len(self.solution() & self.view.unseen)
        return tied + 2 * (tied > 0 and bool(self.view.table.waiting_with(self.below)))

    @classmethod
    def asked_of(cls, question: Question, dealer: Dealer) -> Question | None:
        posed, rng = cls(question), dealer.rng
        near = sorted(union(ca for each in posed.waiting for ca in cas_for(each)) - posed.waiting - posed.view.hand)
        if len(near) < 4:
            return None
        asked = replace(question, cards=tuple(sorted(rng.sample(near, min(_POOL_SIZE, len(near)))))).at(question.game)
        return asked if cls(asked).solution() else None
