"""What can be sent?"""

from tutor.course.dealer import Dealer
from tutor.course.kind import EveryCard
from tutor.course.position import Question
from tutor.rules.cards import Card, Cards, union
from tutor.rules.errors import Impossible, because
from tutor.rules.melds import extensions, melds_in, openings
from tutor.rules.moves import Send
from tutor.rules.solver import all_sends
from tutor.text.language import t
from tutor.text.phrases import capital, moves_text


class Sendable(EveryCard):
    """Asks for every card of the hand that can be sent, including those that fit only after another is sent."""

    name, theme, base_rating = "send", "gui", 800
    needs, allows = ("hand",), ("laid", "table")
    levels = (3, 6)

    def validate(self) -> None:
        super().validate()
        self.require_size(1, 10, len(self.hand) + 3 * len(self.at.laid))
        for meld in () if self.at.laid else melds_in(self.hand):
            raise Impossible(because("want_no_meld", cards=meld, fix=self.say("fix")))

    @property
    def sends(self) -> tuple[Send, ...]:
        """The moves that send as many of the hand's cards as possible; none if the player has laid nothing."""
        return all_sends(self.hand, self.at.send_targets) if self.at.laid else ()

    @property
    def open_now(self) -> Cards:
        """The cards that the phỏm on the table can take before anything is sent."""
        return openings(self.at.send_targets) - union(self.at.melds_down)

    def solution(self) -> Cards:
        return frozenset(send.card for send in self.sends)

    def think(self) -> str:
        return self.say("think" if self.at.house.send_to_own else "think_others")

    def why_not(self, card: Card) -> str:
        if not self.at.laid:
            return self.say("mom")
        if card in self.hand & openings(self.at.laid):
            return t("reasons.send_to_own", card=card)
        return self.not_held(frozenset({card})) or self.say("misfit", card=card, takes=self.open_now)

    def objection(self, answer: Cards) -> str | None:
        return super().objection(answer) if self.at.laid or not answer else self.say("mom")

    def pointer(self, missing: Card) -> str:
        target = next(send.target for send in self.sends if send.card == missing)
        meld = next(meld for meld in self.at.melds_down if target in meld)
        return self.say("look" if missing in extensions(meld) else "chain", meld=meld)

    def explanation(self) -> str:
        if not self.at.laid:
            return self.say("mom")
        if not self.sends:
            return self.say("none", takes=self.open_now)
        return capital(moves_text(self.sends, self.at.melds_down)) + "."

    def facts(self) -> str:
        return self.say("facts", takes=self.open_now) if self.at.laid else t("reasons.send_before_lay")

    def traps(self) -> int:
        return len(self.at.table) + 2 * len(self.solution() - self.open_now) + (len(self.solution()) > 2)

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        laid = dealer.meld()
        more = dealer.level * (2 if dealer.want == "none" else 1)
        table = tuple(dealer.meld() for _ in range(dealer.rng.randint(1, 2) + more))
        start = dealer.sendable((laid, *table), 1 + 2 * dealer.level if dealer.want == "some" else 0)
        if dealer.want == "none":
            fitting = openings((laid, *table))
            dealer.deck = [card for card in dealer.deck if card not in fitting]
        return Question(hand=dealer.hand(7, start=start)[0], laid=(laid,), table=table)
