"""Asking how one real hand went, as far as its payments depend on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from tutor.files.hands.seat_records import read_shown
from tutor.notation.choices import NO, YES
from tutor.notation.folding import excerpt, fold
from tutor.notation.name_reader import without_name
from tutor.rules.cards import DECK, points
from tutor.rules.clock import HAND_SIZE
from tutor.rules.eating import MOST_EATEN
from tutor.rules.errors import Impossible, Unreadable, because
from tutor.rules.melds import SMALLEST_MELD
from tutor.rules.scoring import Meal, Outcome, Stakes, Standing, UKind
from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Choose, Write
from tutor.session.interview import Interview
from tutor.session.prompts import Prompt
from tutor.text.language import t
from tutor.text.phrases import capital, eats_text

T = TypeVar("T")

_NO_MORE = (*NO, "none", "nobody", "done", "không ai", "hết", "xong")
_MOM = ("mom", "bi mom", "chay", "m")


class _Won(NamedTuple):
    """The seat that went ù, and which ù it was (plain, tròn or khan), if the learner has said."""

    seat: int
    sort: UKind | None = None


class ResultQuestions:
    """Asks how one real hand went. ``stakes`` holds the rules and the gà, and gains each eat that is entered."""

    def __init__(self, interview: Interview, title: str, names: Sequence[str], stakes: Stakes) -> None:
        self.interview, self.title, self.names, self.stakes = interview, title, names, stakes
        self.seats = range(len(names))
        self.tie_unexplained = False
        """A tie came out the same with or without a tái, so the outcome does not say which broke it."""

    def outcome(self) -> Outcome:
        """Asks for the eats and the ending."""
        while isinstance(told := self._ask_meal(), Meal):
            self.stakes = replace(self.stakes, meals=(*self.stakes.meals, told))
        if told is not None:
            return self._u(*told)
        eaters = [seat for seat in self.seats if self.stakes.eats_of(seat)]
        eaters = eaters if self.stakes.rules.false_eat == "penalize" else []
        # Three eaten cards are ù as soon as they are laid, so such a hand is never counted.
        counted = all(self.stakes.eats_of(seat) < MOST_EATEN for seat in self.seats)
        endings: list[Button[_Won | int | None]] = [
            Button(t("real.no_u"), None, (*_NO_MORE, "điểm", "points"))
        ] * counted
        endings += [Button(t("real.went_u", name=name), _Won(seat), (name,)) for seat, name in enumerate(self.names)]
        endings += [Button(t("real.ate_falsely", name=self.names[seat]), seat) for seat in eaters]
        choose = Choose(tuple(endings), listed=True)
        ending = self.interview.choose(self._prompt(t("real.ending")), choose, unlisted=self._sorts_told())
        if ending is None:
            return self._on_points()
        return self._u(*ending) if isinstance(ending, _Won) else self.stakes.end_on_false_eat(ending)

    def _sorts(self) -> list[tuple[UKind, str]]:
        """The types of ù possible in this hand, each with its Vietnamese word: thường, tròn and perhaps khan."""
        sorts: list[tuple[UKind, str]] = [("u", "thường"), ("u_tron", "tròn"), ("u_khan", "khan")]
        return sorts if self.stakes.rules.u_khan and not self.stakes.meals else sorts[:-1]

    def _sorts_told(self) -> list[Button[Any]]:
        """Hidden buttons such as “Lan ù tròn”, so that one typed answer can name the winner and the type of ù."""
        return [
            Button(f"{name} ù {word}", _Won(seat, sort), (f"{name} went ù {word}",))
            for seat, name in enumerate(self.names)
            for sort, word in self._sorts()
        ]

    def _prompt(self, question: str) -> Prompt:
        told = (Para(eats_text(self.stakes.meals, self.names)),) if self.stakes.meals else ()
        return Prompt(self.title, Page(told), capital(question), Write())

    def _choose(self, question: str, buttons: Sequence[Button[T]]) -> T:
        return self.interview.choose(self._prompt(question), Choose(tuple(buttons)))

    def _ask_meal(self) -> Meal | _Won | None:
        """Asks for the next eat. Returns None if there are no more, or the winner if the answer names an ù instead."""
        meals = self.stakes.meals
        only_chots = bool(meals) and meals[-1].chot  # From the first chốt on, every discard is one.
        buttons: list[Button[Meal | _Won | None]] = [
            Button(t("real.no_more_eats" if meals else "real.no_eats"), None, _NO_MORE)
        ]
        for chot in (True,) if only_chots else (False, True):
            for seat, name in enumerate(self.names):
                label = t("play.ate_chot" if chot else "play.ate", name=name, feeder=self.names[seat - 1])
                words = [f"{name} {word}" for word in (("chốt", "ăn chốt") if chot else ("ăn", "ate"))]
                words += [f"{words[-1 if chot else 0]} {of}{self.names[seat - 1]}" for of in ("", "của ")]
                words += [name] if only_chots or not chot else []
                buttons += [Button(label, Meal(seat, chot), tuple(words))] * (self.stakes.eats_of(seat) < MOST_EATEN)
        prompt = self._prompt(t("real.next_eat" if meals else "real.first_eat"))
        plain = [
            Button(t("real.went_u", name=name), _Won(seat), (f"{name} ù",)) for seat, name in enumerate(self.names)
        ]
        went_u: list[Button[Any]] = [*plain, *self._sorts_told()]
        return self.interview.choose(prompt, Choose(tuple(buttons), listed=True), unlisted=went_u)

    def _u(self, winner: int, told: UKind | None) -> Outcome:
        stakes, name = self.stakes, self.names[winner]
        sorts = [Button(t(f"words.choice.{sort}"), sort, (sort, word)) for sort, word in self._sorts()]
        kind = told or self._choose(t("real.which_u", name=name), sorts)
        at_once, later = (stakes.end_on_u(kind, winner, same_turn) for same_turn in (True, False))
        if at_once == later:
            return later
        yes, no = Button(t("real.at_once"), at_once, YES), Button(t("real.later"), later, NO)
        return self._choose(t("real.same_turn", name=name), [yes, no])

    def _on_points(self) -> Outcome:
        """Asks for everyone's points. It asks who laid first and who had tái only if a tie depends on that."""
        left = []
        for seat, name in enumerate(self.names):
            question = t("real.points" if self.stakes.eats_of(seat) else "real.points_or_mom", name=name)
            left.append(self.interview.write(self._prompt(question), partial(self._read_points, seat)))
        rules, count, chots = self.stakes.rules, len(self.names), sum(meal.chot for meal in self.stakes.meals)
        # Each tái comes from a chốt that was eaten on a laying turn.
        tais = (
            sorted({min(tai, count) for tai in range(chots if rules.late_chot else 0, chots + 1)})
            if rules.plays_tai
            else [0]
        )

        def outcome(first: int, tai: int) -> Outcome:
            orders = [(seat - first) % count for seat in self.seats]
            return self.stakes.end_on_points(
                [Standing(own, own is None, order < tai, order) for own, order in zip(left, orders, strict=True)]
            )

        def differ(firsts: Sequence[int]) -> bool:
            return len({frozenset(outcome(first, tai).payments) for first in firsts for tai in tais}) > 1

        if not differ(self.seats):
            return replace(outcome(0, 0), standings=())
        first = self._choose(t("real.laid_first"), [Button(name, seat) for seat, name in enumerate(self.names)])
        if not differ([first]):
            self.tie_unexplained = len(tais) > 1
            return replace(outcome(first, tais[0]), standings=()) if len(tais) > 1 else outcome(first, tais[0])
        order = [*self.names[first:], *self.names[:first]]
        buttons = [Button(", ".join(order[:tai]) or t("session.nobody"), tai) for tai in tais]
        return outcome(first, self._choose(t("real.had_tai"), buttons))

    def _read_points(self, seat: int, text: str) -> int | None:
        """Reads the points that a player has left. Returns None if the player is móm."""
        eats, text = self.stakes.eats_of(seat), without_name(text, self.names[seat])
        if fold(text) in _MOM:
            if eats:
                raise Impossible(because("eater_not_mom", name=self.names[seat]))
            return None
        try:
            shown = read_shown(text)
        except Unreadable as error:
            raise Unreadable(because("not_points", text=excerpt(text))) from error
        own = shown if isinstance(shown, int) else points(shown)
        most = points(DECK[-(HAND_SIZE - SMALLEST_MELD * max(eats, 1)) :])
        if not 1 <= own <= most:
            raise Unreadable(because("points_between", most=most))
        return own
