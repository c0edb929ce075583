"""Which live cạ could eat this discard?"""

from tutor.course.dealer import Dealer
from tutor.course.forms import Pairs
from tutor.course.kinds._pairs import EveryCa
from tutor.course.position import Question
from tutor.rules.cards import Card, Cards, union
from tutor.rules.errors import Impossible, because
from tutor.rules.melds import cas_for, why_no_meld
from tutor.text.language import show
from tutor.text.phrases import joined


class Threats(EveryCa):
    """Asks for every cạ that could eat a discard, and that needs no card in sight."""

    name, theme, base_rating = "threats", "doc-bai", 1000
    needs, allows = ("hand", "cards"), ("eaten", "seen", "table")
    levels = (2, 4)

    @property
    def card(self) -> Card:
        """The discard that is asked about."""
        return self.at.cards[0]

    @property
    def neighbours(self) -> Cards:
        """Every card that is in some cạ which the discard completes."""
        return union(cas_for(self.card))

    @property
    def form(self) -> Pairs:
        return Pairs(tuple(sorted(self.neighbours)))

    def validate(self) -> None:
        super().validate()
        if len(self.at.cards) != 1:
            raise Impossible(because("one_card", cards=self.at.cards))

    def solution(self) -> frozenset[Cards]:
        return frozenset(ca for ca in cas_for(self.card) if not ca & self.at.in_sight)

    def why_not(self, ca: Cards) -> str:
        if self.card not in ca and (why := why_no_meld(ca | {self.card})):
            return show(why)
        return self.say("in_sight", ca=ca, cards=ca & self.at.in_sight)

    def explanation(self) -> str:
        live = sorted(self.solution(), key=sorted)
        return joined(self.facts(), self.say("live" if live else "safe", card=self.card, cas=live))

    def facts(self) -> str:
        return self.say("facts", card=self.card, cards=self.neighbours & self.at.in_sight)

    def traps(self) -> int:
        return (
            len(self.at.seen) // 4
            + len(self.at.table)
            + (len(cas_for(self.card)) == 6 and 0 < len(self.solution()) < 6)
        )

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        card = dealer.card()
        blockers = {
            dealer.rng.choice(sorted(ca)) for ca in cas_for(card) if dealer.want == "none" or dealer.rng.random() < 0.3
        }
        seen = {dealer.pick([each]) for each in sorted(blockers)}
        table = tuple(dealer.meld() for _ in range(dealer.level == 2))
        seen |= {dealer.pick(dealer.deck) for _ in range(4 + 4 * dealer.level - len(seen))}
        hand = tuple(sorted([card, *(dealer.pick(dealer.deck) for _ in range(9))]))
        return Question(hand=hand, cards=(card,), seen=frozenset(seen), table=table)
