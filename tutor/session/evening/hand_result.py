"""Asking how one real hand went, as far as its payments depend on it and the first line left it open."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple, TypeVar

from tutor.files.hands.seat_records import read_shown
from tutor.notation.call_reader import read_calls
from tutor.notation.choices import NO, YES
from tutor.notation.folding import excerpt, fold
from tutor.notation.name_reader import without_name
from tutor.rules.calls import Call, Claim
from tutor.rules.cards import points
from tutor.rules.courses import Laying, can_happen, layings
from tutor.rules.eating import MOST_EATEN
from tutor.rules.errors import Ambiguous, Unreadable, because
from tutor.rules.scoring import Meal, Outcome, Standing, UKind, balance
from tutor.session.blocks import Page, Para
from tutor.session.controls import Button, Choose, Write
from tutor.session.interview import Interview
from tutor.session.prompts import Prompt
from tutor.text.calls import call_text, result_text
from tutor.text.language import t
from tutor.text.phrases import capital, joined, place_text, tie_breaks

T = TypeVar("T")

_NO_MORE = (*NO, "none", "nobody", "done", "không ai", "hết", "xong")
_MOM = ("mom", "bi mom", "chay", "m")


class Result(NamedTuple):
    """A hand's outcome as if the gà were empty at the deal, and how the hand went, in words."""

    outcome: Outcome
    said: str


class _WentU(NamedTuple):
    """An ù whose sort is still to be asked. If the word “ù” was typed, that may be all that a script has to say."""

    seat: int
    may_be_all: bool = False


_Answer = Call | _WentU | tuple[Claim, ...] | str
"""A whole line that was read, a button's meaning, or a line that is not about the hand."""


class NotAResult(Exception):
    """The first answer about a hand was something else for the sheet, such as a change of seats."""


def read_call(text: str, call: Call) -> Call:
    """The call with what this line says. Raises ``Ambiguous``, with two of its readings, if it has several."""
    one, *others = read_calls(text, call)
    if others:
        raise Ambiguous(because("call_two_ways", one=call_text(one), other=call_text(others[0])))
    return one


class ResultQuestions:
    """Asks for the rest of a call. With nothing called yet, it goes step by step: the eats, and then the ending.

    A script cannot see what it is asked. So as long as it answers step by step, it gets every question and every
    numbered choice that phom 1.0 had, even those that cannot matter or cannot happen.
    """

    def __init__(
        self, interview: Interview, title: str, call: Call, is_aside: Callable[[str], bool] = lambda text: False
    ) -> None:
        self.interview, self.title, self.call, self._is_aside = interview, title, call, is_aside
        self.names, self.seats = call.names, range(call.players)
        self._by_rote = interview.dialog.front.scripted and not call.claims

    def result(self) -> Result:
        """Asks until the payments are known. Raises ``NotAResult`` with a first line that ``is_aside``."""
        more_eats = True
        while not (self.call.ending or self.call.is_counted):
            told = self._ask_meal() if more_eats else self._ask_ending()
            if isinstance(told, str):
                raise NotAResult(told)
            more_eats = more_eats and bool(told)
            self._take(told)
        meals = self._ask_order()
        outcome, tie = (self._ask_turn(meals), "") if self.call.ending else self._on_points(meals)
        return Result(outcome, joined(result_text(outcome, meals, self.names), tie))

    def _take(self, told: Call | _WentU | tuple[Claim, ...]) -> None:
        if isinstance(told, Call):
            self.call, self._by_rote = told, False
        elif isinstance(told, _WentU):
            self.call = self.call.taking([Claim(self._ask_sort(*told), told.seat)])
        else:
            self.call = self.call.taking(told)

    def _prompt(self, question: str) -> Prompt:
        told = (Para(said),) if (said := call_text(self.call)) else ()
        return Prompt(self.title, Page(told), capital(question), Write())

    def _choose(self, question: str, buttons: Sequence[Button[T]], listed: bool = False) -> T:
        return self.interview.choose(self._prompt(question), Choose(tuple(buttons), listed=listed))

    def _line(self, text: str) -> Call | str:
        return text if not self.call.claims and self._is_aside(text) else read_call(text, self.call)

    def _ask_step(self, question: str, buttons: Sequence[Button[_Answer]]) -> _Answer:
        went_u = [
            Button[_Answer](t("sheet.went_u", name=name), _WentU(seat, may_be_all=True), (f"{name} ù",))
            for seat, name in enumerate(self.names * self._by_rote)
        ]
        return self.interview.choose(self._prompt(question), Choose(tuple(buttons), listed=True), self._line, went_u)

    def _ask_meal(self) -> _Answer:
        """Asks for the next eat. The answer has no claim if there are no more."""
        call, meals = self.call, self.call.meals
        only_chots = bool(meals) and meals[-1].chot  # From the first chốt on, every discard is one.
        buttons: list[Button[_Answer]] = [Button(t("sheet.no_more_eats" if meals else "sheet.no_eats"), (), _NO_MORE)]
        for chot, (seat, name) in product((True,) if only_chots else (False, True), enumerate(self.names)):
            label = t("play.ate_chot" if chot else "play.ate", name=name, feeder=self.names[seat - 1])
            words = [f"{name} {word}" for word in (("chốt", "ăn chốt") if chot else ("ăn", "ate"))]
            words += [f"{words[-1 if chot else 0]} {of}{self.names[seat - 1]}" for of in ("", "của ")]
            words += [name] if only_chots or not chot else []
            possible = any(can_happen(call.players, call.rules, (*each, Meal(seat, chot))) for each in call.orders)
            if possible or (self._by_rote and call.stakes().eats_of(seat) < MOST_EATEN):
                buttons.append(Button(label, (Claim("chot" if chot else "ate", seat),), tuple(words)))
        return self._ask_step(t("sheet.next_eat" if meals else "sheet.first_eat"), buttons)

    def _ask_ending(self) -> _Answer:
        stakes = self.call.stakes()
        eaters = [seat for seat in self.seats if stakes.eats_of(seat) and stakes.rules.false_eat == "penalize"]
        # Three eaten cards are ù as soon as they are laid, so such a hand is never counted.
        counted = all(stakes.eats_of(seat) < MOST_EATEN for seat in self.seats)
        endings: list[Button[_Answer]] = [
            Button(t("sheet.no_u"), (Claim("counted"),), (*_NO_MORE, "điểm", "points", "count the points"))
        ] * counted
        endings += [Button(t("sheet.went_u", name=name), _WentU(seat), (name,)) for seat, name in enumerate(self.names)]
        endings += [Button(t("sheet.ate_falsely", name=self.names[s]), (Claim("false_eat", s),)) for s in eaters]
        return self._ask_step(t("sheet.ending"), endings)

    def _ask_sort(self, winner: int, may_be_all: bool) -> UKind:
        sorts: list[tuple[UKind, str]] = [("u", "thường"), ("u_tron", "tròn")]
        sorts += [("u_khan", "khan")] if self.call.rules.u_khan and not self.call.meals else []
        choose = Choose(tuple(Button(t(f"words.choice.{sort}"), sort, (sort, word)) for sort, word in sorts))
        prompt = replace(self._prompt(t("real.which_u", name=self.names[winner])), control=choose)
        return self.interview.if_given(prompt, choose, "u") if may_be_all else self.interview.choose(prompt, choose)

    def _ask_order(self) -> tuple[Meal, ...]:
        """The eats in order. It asks for the order of the chốt only if a payment depends on it."""
        call = self.call

        def payments(meals: tuple[Meal, ...]) -> frozenset[tuple[int, ...]]:
            if call.ending:
                return frozenset(outcome.chips for outcome in call.endings(meals).values())
            return frozenset({balance(call.stakes(meals).for_eats, call.players)})

        orders = [call.meals] if self._by_rote else [meals for meals in call.orders if payments(meals)]
        if len(set(map(payments, orders))) == 1:
            return orders[0]
        then = f", {t('words.then')} "
        buttons = [Button(then.join(self.names[seat] for seat in call.stakes(m).chot_eaters), m) for m in orders]
        return self._choose(t("sheet.chot_order"), buttons, listed=True)

    def _ask_turn(self, meals: tuple[Meal, ...]) -> Outcome:
        """The outcome of an ù or an ăn láo. It asks whether the ù came with the eat only if that matters."""
        assert self.call.ending is not None
        outcomes, winner = self.call.endings(meals), self.call.ending.seat
        first = next(iter(outcomes.values()))
        later = self.call.stakes(meals).end_on_u(first.end, winner) if first.end in ("u", "u_tron") else first
        choose = Choose((Button(t("sheet.at_once"), first, YES), Button(t("sheet.later"), later, NO)))
        if len({outcome.chips for outcome in outcomes.values()}) > 1:
            return self._choose(t("sheet.same_turn", name=self.names[winner]), choose.buttons)
        return self.interview.if_given(self._prompt(""), choose, first) if self._by_rote and later != first else first

    def _on_points(self, meals: tuple[Meal, ...]) -> tuple[Outcome, str]:
        """Asks for places or points. Returns the outcome, and what broke any tie."""
        while len(shown := {claim.seat: claim for claim in self.call.about("points", "mom")}) < len(self.names):
            ways = self._outcomes(meals)
            if self._by_rote:
                prompt = self._prompt(t("sheet.points", name=self.names[seat := len(shown)]))
                self.call = self.interview.write(prompt, partial(self._read_points, seat))
            elif open_seats := [seat for seat in self.seats if _is_open(seat, ways)]:
                self._ask_place(min(open_seats, key=lambda seat: seat in shown), list(ways))
            else:
                return replace(next(iter(ways.values())), standings=()), ""
        outcomes = list(self._outcomes(meals).values()) if self.call.about("place") else []
        if len({outcome.chips for outcome in outcomes}) == 1:
            return replace(outcomes[0], standings=()), ""
        return self._break_ties(meals, [shown[seat].value or None for seat in self.seats])

    def _outcomes(self, meals: tuple[Meal, ...]) -> dict[tuple[Standing, ...], Outcome]:
        return {way: self.call.stakes(meals).end_on_points(way) for way in self.call.placings}

    def _ask_place(self, seat: int, ways: list[tuple[Standing, ...]]) -> None:
        def read(text: str) -> Call:
            try:
                return self._read_points(seat, text)
            except Unreadable:
                with suppress(Unreadable):
                    return read_call(f"{self.names[seat]} {text}", self.call)
                return read_call(text, self.call)

        places = sorted({way[seat].lay_order for way in ways if not way[seat].mom})
        words = {at: capital(place_text(at, len(self.names))) for at in places}
        buttons = [Button(word, self.call.taking([Claim("place", seat, at)])) for at, word in words.items()]
        buttons += [Button("Móm", self.call.taking([Claim("mom", seat)]), _MOM)] * any(way[seat].mom for way in ways)
        choose = Choose(tuple(buttons), how_to_type=t("sheet.place_how", places=[each.label for each in buttons]))
        self.call = self.interview.choose(self._prompt(t("sheet.place", name=self.names[seat])), choose, read)

    def _read_points(self, seat: int, text: str) -> Call:
        """Reads the points that a player has left, or their cards, or “móm”."""
        text = without_name(text, self.names[seat])
        if fold(text) in _MOM:
            return self.call.counting(Claim("mom", seat))
        try:
            shown = read_shown(text)
        except Unreadable as error:
            raise Unreadable(because("not_points", text=excerpt(text))) from error
        return self.call.counting(Claim("points", seat, shown if isinstance(shown, int) else points(shown)))

    def _break_ties(self, meals: tuple[Meal, ...], left: Sequence[int | None]) -> tuple[Outcome, str]:
        """Ranks everybody's points. It asks who laid first and who had tái only if a tie depends on that."""
        call, count = self.call, self.call.players

        def outcome(laying: Laying) -> Outcome:
            orders = [(seat - laying.first) % count for seat in self.seats]
            return call.stakes(meals).end_on_points(
                [Standing(own, own is None, at < laying.tais, at) for own, at in zip(left, orders, strict=True)]
            )

        def differ(some: Sequence[Laying]) -> bool:
            return len({outcome(laying).chips for laying in some}) > 1

        ways = self._layings_by_rote(meals) if self._by_rote else sorted(self._layings(outcome))
        if differ(ways) and len(firsts := sorted({way.first for way in ways})) > 1:
            first = self._choose(t("sheet.laid_first"), [Button(self.names[seat], seat) for seat in firsts])
            ways = [way for way in ways if way.first == first]
        if differ(ways):
            order = [*self.names[ways[0].first :], *self.names[: ways[0].first]]
            buttons = [Button(", ".join(order[: way.tais]) or t("session.nobody"), [way]) for way in ways]
            ways = self._choose(t("sheet.had_tai"), buttons)
        ties = tie_breaks(outcome(ways[0]).standings, self.names)
        why = joined(*map(capital, ties)) if len(ways) == 1 else t("sheet.tie_rule") if ties else ""
        return replace(outcome(ways[0]), standings=()), why

    def _layings(self, outcome: Callable[[Laying], Outcome]) -> set[Laying]:
        """The ways in which the laying turns can have gone. Places that were called rule some out."""
        call, called = self.call, {tuple(each.lay_order for each in way) for way in self.call.placings}
        ways = {way for meals in call.orders for way in layings(call.players, call.rules, meals)}
        fitting = {way for way in ways if tuple(map(outcome(way).ranking.index, self.seats)) in called}
        return fitting or ways

    def _layings_by_rote(self, meals: tuple[Meal, ...]) -> list[Laying]:
        rules, chots = self.call.rules, sum(meal.chot for meal in meals)
        # Each tái comes from a chốt that was eaten on a laying turn.
        tais = range(chots if rules.late_chot else 0, chots + 1) if rules.plays_tai else [0]
        return sorted({Laying(first, min(tai, len(self.names))) for first in self.seats for tai in tais})


def _is_open(seat: int, ways: dict[tuple[Standing, ...], Outcome]) -> bool:
    """Whether this seat's place is not yet known, and its chips depend on it."""
    places = {None if way[seat].mom else way[seat].lay_order for way in ways}
    return len(places) > 1 and len({outcome.chips[seat] for outcome in ways.values()}) > 1
