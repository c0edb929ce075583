"""Kinds about what the cửa dưới can hold, judged by what the table proves. Nobody is taken to eat falsely."""

from abc import abstractmethod
from functools import cached_property
from typing import ClassVar

from tutor.coach.explain.table_facts import eater_of
from tutor.course.dealer import Dealer
from tutor.course.forms import A
from tutor.course.kind import RulesKind
from tutor.course.position import Question
from tutor.course.real_play import one_hand
from tutor.course.staging import Misdeal
from tutor.rules.cards import Card, Cards
from tutor.rules.clock import Phase
from tutor.rules.errors import Impossible, Reason, because
from tutor.rules.hidden import could_house
from tutor.rules.house import HouseRules
from tutor.rules.melds import cas_among
from tutor.rules.view import View
from tutor.text.language import t


class Reading(RulesKind[A]):
    """The base of the kinds that read the cửa dưới from the whole table, as the seat to move sees it."""

    theme = "doc-bai"
    needs: ClassVar[tuple[str, ...]] = ("record",)
    allows = ()
    seated = turns_up = judgement = True
    patience = 6

    @cached_property
    def view(self) -> View:
        return self.at.game.view().remembered()

    @property
    def below(self) -> int:
        return self.view.clock.after(self.view.seat)

    @property
    def waiting(self) -> Cards:
        """The cards that the others have eaten and not yet laid."""
        return self.view.table.waiting - self.view.hand

    def cas_behind(self, eaten: Card) -> list[Cards]:
        """The unseen cạ for this card that leave a cạ for every other card that is waiting."""
        unseen = self.view.unseen
        return [ca for ca in cas_among(eaten, unseen) if could_house(self.waiting - {eaten}, unseen - ca)]

    def tied_text(self, cards: Cards) -> str:
        """Says that the others' eaten cards need these cards, and names those eaten cards."""
        unseen = self.view.unseen
        alone = frozenset(each for each in self.waiting if not cas_among(each, unseen - cards))
        seats = {eater_of(each, self.view) for each in alone}
        who = t(f"findings.seat.{seats.pop()}" if len(seats) == 1 else "kinds.reading.others")
        return t("kinds.reading.needed", who=who, cards=cards, eaten=alone or self.waiting)

    def validate(self) -> None:
        view = self.view
        is_turn = view.seat == view.clock.seat and view.phase is not Phase.OVER
        if not is_turn or self.below in view.clock.laying_turns or not could_house(self.waiting, view.unseen):
            raise Impossible(because("wrong_moment", moment=t("kinds.moment.reading")))

    @classmethod
    def pointless_under(cls, rules: HouseRules) -> Reason | None:
        return None if rules.false_eat == "refuse" else because("drill_false_eats", kind=cls.name)

    @classmethod
    @abstractmethod
    def asked_of(cls, question: Question, dealer: Dealer) -> Question | None:
        """The question to ask of this recorded position; None if it has nothing to ask."""

    @classmethod
    def propose(cls, dealer: Dealer) -> Question:
        second_best = None
        for stop in one_hand(dealer.rng, dealer.rules):
            table = stop.game.table
            early = table.clock.phase is Phase.DISCARD and len(table.discards) > 2
            if early and (question := cls.asked_of(Question(record=stop.record).at(stop.game), dealer)):
                if (posed := cls(question)).level() == dealer.level and posed.sort() == dealer.want:
                    return question
                second_best = question if posed.level() == dealer.level else second_best
        if second_best is None:
            raise Misdeal
        return second_best
