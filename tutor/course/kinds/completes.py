"""Which cards complete these cạ? Cards that are already in sight do not count."""

from tutor.course.dealer import Dealer
from tutor.course.forms import SomeCards
from tutor.course.kind import EveryCard
from tutor.course.position import Question
from tutor.rules.cards import DECK, Card, Cards
from tutor.rules.melds import cas_in, extensions, is_ca, openings, why_no_meld
from tutor.text.language import show
from tutor.text.phrases import joined

_POOL_SIZE = 14


class Completes(EveryCard):
    """Asks for every card, not yet in sight, that makes a phỏm with a cạ among the given cards."""

    name, theme, base_rating = "completes", "ca", 700
    allows = ("cards", "seen", "table")
    levels = (2, 5)

    @property
    def outs(self) -> Cards:
        """Every other card, in sight or not, that makes a phỏm with two of the cards that the question shows."""
        return openings(cas_in(self.asked)) - self.asked

    @property
    def form(self) -> SomeCards:
        others = [card for card in DECK if card not in self.hand | self.outs]
        others.sort(key=lambda card: -sum(is_ca((card, held)) for held in self.asked))
        outs = self.outs - self.hand
        return SomeCards(tuple(sorted([*outs, *others[: max(_POOL_SIZE - len(outs) - 4, 3)]])))

    def question(self) -> str:
        return self.say("ask_live" if self.outs & self.at.in_sight or self.at.seen else "ask", cards=self.asked)

    def solution(self) -> Cards:
        return self.outs - self.at.in_sight

    def why_not(self, card: Card) -> str:
        if card in self.at.in_sight:
            return self.say("held" if card in self.hand else "gone", card=card)
        if len(self.asked) == 2:
            return show(why_no_meld(self.asked | {card}))
        return self.say("misfit", card=card, cards=self.asked)

    def pointer(self, missing: Card) -> str:
        return self.say("look", ca=next(ca for ca in cas_in(self.asked) if missing in extensions(ca)))

    def explanation(self) -> str:
        waits = [self.say("waits", ca=ca, cards=extensions(ca)) for ca in cas_in(self.asked)]
        gone = self.outs & self.at.in_sight
        return joined(*waits, self.say("dead", cards=gone) if gone else None) or self.say("no_ca", cards=self.asked)

    def facts(self) -> str:
        return self.say("facts", cas=cas_in(self.asked), count=len(self.solution()))

    def traps(self) -> int:
        return len(cas_in(self.asked)) + len(self.outs & self.at.in_sight)

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        hand = dealer.meldless(9)
        group = {dealer.rng.choice(hand)}
        for _ in range(1 + dealer.level):
            linked = [card for card in hand if card not in group and any(is_ca((card, held)) for held in group)]
            group.add(dealer.rng.choice(linked or hand))
        outs = sorted(openings(cas_in(group)).intersection(dealer.deck))
        gone = [
            dealer.pick([card]) for card in outs if dealer.want == "none" or dealer.rng.random() < 0.2 * dealer.level
        ]
        seen = frozenset([*gone, *(dealer.card() for _ in range(min(3 * dealer.level, 11 - len(gone))))])
        return Question(hand=hand, cards=tuple(sorted(group)) if len(group) > 1 else hand[:2], seen=seen)
