"""Is it ù, and which?"""

from dataclasses import replace

from tutor.course.dealer import Dealer
from tutor.course.forms import Choice
from tutor.course.kinds._ending import Finishing, deal_ending
from tutor.course.position import Question
from tutor.rules import solver
from tutor.rules.analysis import known_finish
from tutor.rules.errors import Impossible, because
from tutor.rules.melds import cas_in, is_u_khan, openings
from tutor.text.language import t
from tutor.text.phrases import capital, joined, moves_text


class WhichU(Finishing[str]):
    """Asks whether a hand is ù, ù tròn, ù gửi, ù khan or none of them."""

    name, theme, base_rating = "u", "u", 850
    allows = ("eaten", "laid", "table", "dealt")
    levels, sorts = (2, 5), ("no", "no", "no", "u", "u", "u_tron", "u_gui", "u_gui", "u_khan")
    patience = 25
    form = Choice(("u", "u_tron", "u_gui", "u_khan", "no"))

    def validate(self) -> None:
        super().validate()
        if self.at.dealt and (self.eaten or self.at.melds_down):
            raise Impossible(because("dealt_has_history"))
        if self.at.laid:
            self.require_size(2, 10 - 3 * len(self.at.laid))
        else:
            self.require_size(9 if self.at.dealt else 10, 10)

    def question(self) -> str:
        return self.say("ask_dealt" if self.at.dealt else "ask_laying" if self.at.melds_down else "ask")

    @property
    def own(self) -> solver.Finish:
        """The best way to lay, send and discard if nothing is sent to other players' phỏm."""
        targets = self.at.laid if self.at.house.send_to_own else ()
        return known_finish(solver.best_finish(self.hand, self.eaten, targets, bool(self.at.laid)))

    @property
    def waiting(self) -> bool:
        """Whether the hand has only its nine dealt cards, as for an ù khan."""
        return self.at.dealt and len(self.hand) == 9

    def solution(self) -> str:
        if self.at.dealt and self.at.house.u_khan and is_u_khan(self.hand):
            return "u_khan"
        if self.waiting or not self.view.can_u:
            return "no"
        return self.view.u_kind if self.own.u or self.view.u_tron_finish else "u_gui"

    def why_wrong(self, answer: str) -> str:
        if answer == "u_khan" and not self.at.dealt:
            return self.say("khan_late")
        if answer == "u_khan" and cas_in(self.hand):
            return self.say("has_ca", ca=cas_in(self.hand)[0])
        return self.explanation()

    def think(self) -> str:
        return joined(self.say("think"), self.say("think_khan") if self.at.house.u_khan else None)

    def explanation(self) -> str:
        verdict = self.solution()
        if verdict == "u_khan":
            return self.say("u_khan")
        if self.tron_by_declaring:
            return self.declaring_text()
        if verdict != "no":
            finish = self.own if verdict == "u" else self.best
            moves = capital(moves_text(finish.placings, self.at.melds_down))
            return self.say(verdict, moves=moves, left=finish.left or t("words.nothing"))
        khan = None
        if self.at.dealt:
            khan = self.say("has_ca", ca=cas_in(self.hand)[0]) if cas_in(self.hand) else self.say("khan_off")
        return joined(khan, self.say("not_taken") if self.waiting else self.say("no", left=self.best.left))

    def facts(self) -> str:
        if self.at.dealt and not self.own.melds:
            return self.say("dealt_facts", count=len(cas_in(self.hand)))
        return self.say("facts", melds=self.own.melds, left=self.own.left)

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        rng = dealer.rng
        if dealer.want == "u_khan" or (dealer.want == "no" and not dealer.level and rng.random() < 0.3):
            hand = dealer.caless(9)
            if dealer.want == "no":
                hand = tuple(sorted([*hand[1:], dealer.near(frozenset(hand[1:]))]))
            return Question(hand=hand, dealt=True)
        if dealer.want == "u_gui":
            melds = rng.randint(1, 2)
            return deal_ending(dealer, melds, 9 - 3 * melds)
        question = deal_ending(dealer, 2, rng.randint(1, 2)) if dealer.want == "no" else deal_ending(dealer, 3, 0)
        left = cls(question).own.left
        if dealer.want == "u_tron" and left:
            tenth = dealer.pick(openings(cls(question).own.melds))
            return replace(question, hand=tuple(sorted({*question.hand, tenth} - left)))
        return question
