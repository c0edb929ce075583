"""Asks about each house rule in plain words, with an example drawn in cards."""

import re
from functools import partial
from typing import Any

from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import fields_of
from tutor.notation.choices import NO, YES
from tutor.rules.cards import union
from tutor.rules.errors import Unreadable, because
from tutor.rules.house import HouseRules, Prices
from tutor.session.blocks import Grid, Page, Para
from tutor.session.controls import Button, Choose
from tutor.session.evening.company import number_in
from tutor.session.felt import Felt, Group, Hand, Player
from tutor.session.interview import Interview
from tutor.session.prompts import Prompt
from tutor.text.house import RuleExample, RuleWords, rule_words, value_text
from tutor.text.language import t
from tutor.text.phrases import NAMES, capital

_YES_OR_NO = {True: YES, False: NO, None: ()}
_REST = object()
"""The answer that leaves this rule and all the later ones as they are."""


def ask_rules(interview: Interview, rules: HouseRules) -> HouseRules:
    """Asks about each house rule in turn, starting from these, and returns the result. Enter keeps a rule as it is."""
    asked = [words for words in rule_words().values() if words.question]
    for number, words in enumerate(asked, 1):
        if any(rules.flat()[key] for key in words.unless):
            continue
        answer = _ask_rule(interview, t("house.title", number=number, count=len(asked) + 1), words, rules)
        if answer is _REST:
            return rules
        rules = rules.with_rule(words.key, answer)
    return _ask_prices(interview, t("house.title", number=len(asked) + 1, count=len(asked) + 1), rules)


def _ask_rule(interview: Interview, title: str, words: RuleWords, rules: HouseRules) -> Any:
    assert words.example is not None
    now, is_price = rules.flat()[words.key], words.key.startswith("chips.")
    values = [_read_value(words.key, answer.value) for answer in words.answers]
    values[-1] = now or values[-1] if is_price else values[-1]
    rows = tuple(
        (answer.label.filled(value=value), answer.means.filled(value=value))
        for answer, value in zip(words.answers, values, strict=True)
    )
    buttons = [
        Button(label, value, (*answer.words, *_YES_OR_NO[answer.is_yes]))
        for (label, _), value, answer in zip(rows, values, words.answers, strict=True)
    ]
    start = values.index(now)
    how = t("house.number_how", now=buttons[start].label) if is_price else ""
    choose = Choose(
        (*buttons, Button(t("house.rest"), _REST, ("done", "xong", "skip", "bỏ qua"))), start, how_to_type=how
    )
    page = Page(
        (Para(str(words.question), "strong"), Para(str(words.example.say))), _felt(words.example), after=(Grid(rows),)
    )
    question = t("house.yours_or_number" if is_price else "house.yours")
    return interview.choose(Prompt(title, page, question), choose, number_in if is_price else None)


def _read_value(key: str, text: str) -> Any:
    """Parses the typed value of the house rule ``key``, with the same checks as for a value in a YAML file."""
    shapes = fields_of(Prices if key.startswith("chips.") else HouseRules).shapes
    return shapes[key.removeprefix("chips.")].read(Node(text), str(rule_words()[key].name))


def _read_prices(now: int | tuple[int, ...], text: str) -> int | tuple[int, ...]:
    """Reads a typed list of prices, which must be as long as the present list. Any separators will do."""
    if isinstance(now, int):
        return number_in(text)
    if len(typed := re.findall(r"(?:^-)?\d+", text)) != len(now):
        raise Unreadable(because("three_numbers"))
    return tuple(map(number_in, typed))


def _felt(example: RuleExample) -> Felt:
    seats, laid = example.seats, union(meld for seat in example.seats for meld in seat.melds)
    players = tuple(
        Player(
            NAMES[place],
            role=str(seat.did or ""),
            discards=seat.discards,
            eaten=tuple(card for card in seats[place - 1].discards if card in example.eaten - laid),
            melds=tuple(tuple(sorted(meld)) for meld in seat.melds),
            held=seat.held,
        )
        for place, seat in enumerate(seats)
    )
    hand = Hand((Group(example.hand),), t("play.your_hand"), example.eaten) if example.hand else None
    return Felt(players, hand, offer=example.offer, eaten=example.eaten)


def _ask_prices(interview: Interview, title: str, rules: HouseRules) -> HouseRules:
    plain = [words for words in rule_words().values() if not words.question]
    while True:
        now = {words.key: value_text(rules.flat()[words.key]) for words in plain}
        buttons: list[Button[RuleWords | None]] = [Button(t("house.prices_right"), None, ("done", "xong"))]
        buttons += [Button(capital(f"{words.meaning}: {now[words.key]}"), words, (words.key,)) for words in plain]
        chosen = interview.choose(Prompt(title, question=t("house.prices")), Choose(tuple(buttons), listed=True))
        if chosen is None:
            return rules
        same = Button(t("house.keep", value=now[chosen.key]), rules.flat()[chosen.key])
        question = t("house.three_prices" if " " in now[chosen.key] else "house.one_price", what=chosen.meaning)
        choose = Choose((same,), how_to_type=t("house.number_how", now=now[chosen.key]))
        value = interview.choose(Prompt(title, question=question), choose, partial(_read_prices, same.value))
        rules = rules.with_rule(chosen.key, value)
