"""What every kind of puzzle does. The kinds themselves are one file each in ``kinds/``."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic

from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice
from tutor.course.dealer import Dealer
from tutor.course.forms import A, Form, SomeCards
from tutor.course.position import Question
from tutor.rules.cards import Card, Cards
from tutor.rules.eating import why_not_with
from tutor.rules.errors import Impossible, Reason, because
from tutor.rules.house import HouseRules
from tutor.rules.melds import cas_in, melds_in, one_rank, why_no_meld
from tutor.text.language import sentence, t
from tutor.text.phrases import joined


class Kind(ABC, Generic[A]):
    """The base of the puzzle kinds. An instance is one question about one position, ``at``.

    A kind's sentences stand under its name in ``text/catalog/kinds.yaml``.
    """

    name: ClassVar[str]
    theme: ClassVar[str]
    needs: ClassVar[tuple[str, ...]] = ("hand",)
    allows: ClassVar[tuple[str, ...]] = ("eaten",)
    base_rating: ClassVar[int]
    """The rating of this kind's simplest position."""
    by_coach: ClassVar[bool] = False
    judgement: ClassVar[bool] = False
    """Whether it asks for judging a position, and not for knowing the rules. The two have separate ratings."""
    seated: ClassVar[bool] = False
    """Whether a record is shown as the whole table, and not only its discards."""
    labels: ClassVar[bool] = True
    """Whether the phỏm and cạ in a record's hand are grouped and named."""
    turns_up: ClassVar[bool] = False
    """Whether it reads the cửa dưới: the discards are shown as thrown, and their cards after the answer."""
    comes_back: ClassVar[bool] = True
    """Whether a missed question is kept to be asked again. False if its author writes, and may change, the answer."""

    def __init__(self, at: Question, engine: Engine | None = None) -> None:
        self.at = at
        self.engine = engine
        """Needed only to judge a kind that is ``by_coach``."""
        self.hand, self.asked = frozenset(at.hand), frozenset(at.asked_about)
        self.eaten, self.players = at.eaten, at.player_count

    @property
    @abstractmethod
    def form(self) -> Form[A]:
        """The form that the answer takes, which reads and shows it."""

    @abstractmethod
    def solution(self) -> A:
        """One right answer."""

    def objection(self, answer: A) -> str | None:
        """Why the answer is wrong, from the cards; None for any right answer.

        The default accepts only ``solution()``, so a kind with several right answers must override it.
        """
        return None if answer == self.solution() else self.why_wrong(answer)

    def why_wrong(self, answer: A) -> str:
        """Why an answer that is not the solution is wrong. By default that is the solution's explanation."""
        return self.explanation()

    @abstractmethod
    def explanation(self) -> str:
        """Why the solution is right, in words for the learner."""

    @abstractmethod
    def facts(self) -> str:
        """The second hint: what to look at in this position."""

    @property
    def advice(self) -> Advice | None:
        """The coach's advice with its prices, for a kind that has figures to show."""
        return None

    def question(self) -> str:
        """The question, in words for the learner."""
        return self.say("ask", at=self.at)

    def validate(self) -> None:
        """Checks that this kind can be asked of the position, and raises ``Impossible`` if not."""
        self.at.check_cards()

    def confirmation(self, answer: A) -> str:
        """What is said after a right answer."""
        return self.explanation()

    def disagreement(self, expect: str) -> str | None:
        """Why a file's ``expect`` is not a right answer; None if it is one."""
        return self.objection(self.form.read(expect))

    def doubt(self) -> Reason | None:
        """A warning about something that is allowed, but that the author probably did not mean; or None."""
        return None

    def answer_text(self) -> str:
        """The solution, written so that it could be typed as the answer."""
        return self.form.show(self.solution())

    def last_hint(self) -> str:
        """The third hint: the answer and its explanation."""
        return joined(t("kinds.answer", answer=self.answer_text()), self.explanation())

    def correction(self, answer: A) -> str:
        """What is said after a wrong answer where there is no second try."""
        return self.last_hint()

    def think(self) -> str:
        """The first hint: how to think about a question of this kind."""
        return self.say("think")

    def hints(self) -> tuple[str, str, str]:
        """The three hints: how to think, what to look at, and the answer."""
        return self.think(), self.facts(), self.last_hint()

    def say(self, key: str, /, **details: object) -> str:
        """One of this kind's own sentences from the catalog, filled in with the details."""
        return t(f"kinds.{self.name}.{key}", **details)

    def not_held(self, cards: Cards) -> str | None:
        """The sentence that names those of the cards that are not in the hand; None if all are."""
        return t("reasons.not_held", cards=cards - self.hand) if cards - self.hand else None

    def why_not_together(self, ca: Cards, card: Card) -> str | None:
        """Why these cards of the hand cannot make a phỏm with a card that is eaten or on offer; None if they can."""
        why = why_no_meld(ca | {card}) or why_not_with(ca, card, self.hand, self.eaten)
        return self.not_held(ca) or (sentence(why) if why else None)

    def require_size(self, fewest: int, most: int, count: int | None = None) -> None:
        """Raises ``Impossible`` unless the hand's size, or ``count`` if given, is from ``fewest`` to ``most``."""
        count = len(self.hand) if count is None else count
        if not fewest <= count <= most:
            raise Impossible(because("want_cards", wanted=f"{fewest}–{most}" if fewest < most else most, count=count))


class RulesKind(Kind[A]):
    """A kind that the rules core judges, and that can therefore be generated without end."""

    levels: ClassVar[tuple[int, int]]
    """The fewest traps that make a position medium, and the fewest that make it hard."""
    sorts: ClassVar[tuple[str, ...]] = ("some",)
    """The sorts of answer, such as yes and no. The generator aims at a random one, so each of them comes up."""
    patience: ClassVar[int] = 60
    """How many deals the generator tries before it accepts any sort of answer. Lower it where deals are costly."""

    @abstractmethod
    def traps(self) -> int:
        """A count of the things in this position that could mislead the learner, which sets its level."""

    @classmethod
    @abstractmethod
    def propose(cls, dealer: Dealer) -> Question:
        """Deals a random position that is likely to have the level and the sort of answer that ``dealer`` asks for."""

    @classmethod
    def pointless_under(cls, rules: HouseRules) -> Reason | None:
        """Why a drill of this kind would teach nothing under these house rules; None if it would teach something."""
        return None

    def sort(self) -> str:
        """The sort of this position's answer, such as yes or no. The generator uses it to keep the sorts in balance."""
        solution = self.solution()
        if isinstance(solution, str) and solution in self.sorts:
            return solution
        return "some" if solution or "none" not in self.sorts else "none"

    def level(self) -> int:
        """The position's level by its traps: 0 for easy, 1 for medium and 2 for hard."""
        traps = self.traps()
        return sum(traps >= threshold for threshold in self.levels)

    def decoys(self) -> int:
        """How many cạ of the hand are part of no phỏm."""
        melds = melds_in(self.hand)
        return sum(not any(ca <= meld for meld in melds) for ca in cas_in(self.hand))

    def overlaps(self) -> int:
        """How many cards of the hand could be in both a set and a run."""
        melds = melds_in(self.hand, self.eaten)
        in_sets = {card for meld in melds if one_rank(meld) for card in meld}
        return len({card for meld in melds if not one_rank(meld) for card in meld} & in_sets)


SOMETIMES_NONE = ("some", "some", "some", "none")


class EveryCard(RulesKind[Cards]):
    """A kind whose answer is all the cards that have some property."""

    sorts: ClassVar[tuple[str, ...]] = SOMETIMES_NONE

    @property
    def form(self) -> Form[Cards]:
        return SomeCards()

    @abstractmethod
    def why_not(self, card: Card) -> str:
        """Why a card is not in the answer."""

    @abstractmethod
    def pointer(self, missing: Card) -> str:
        """Where to look for a card that the answer lacks."""

    def objection(self, answer: Cards) -> str | None:
        wanted = self.solution()
        if answer - wanted:
            return joined(*map(self.why_not, sorted(answer - wanted)[:2]))
        if wanted - answer:
            return joined(missing_text(len(answer), len(wanted), "card"), self.pointer(min(wanted - answer)))
        return None


def missing_text(given: int, wanted: int, thing: str) -> str:
    """The sentence for an answer that has only ``given`` of the ``wanted`` cards or cạ."""
    return t(f"kinds.missing.{thing}" if given else "kinds.missing.all", count=wanted - given)


AnyKind = Kind[Any]
