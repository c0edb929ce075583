"""The text that names, explains and asks about each house rule, loaded from ``house_rules.yaml``."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tutor.files.yaml.reader import read_clean_yaml
from tutor.files.yaml.shapes import load
from tutor.files.yaml.values import CardField, CardsField, GroupsField, RowField
from tutor.rules.cards import NO_CARDS
from tutor.rules.house import HouseRules
from tutor.text.language import t
from tutor.text.prose import ProseField


@dataclass(frozen=True)
class RuleAnswer:
    """One answer to the question about a house rule: the ``value`` that it sets, and its effect on the example."""

    value: str
    label: ProseField
    means: ProseField
    is_yes: bool | None = None
    """True if this answer means yes, False if it means no, and None if it is neither."""
    words: tuple[str, ...] = ()
    """Other words that may be typed to give this answer."""


@dataclass(frozen=True)
class ExampleSeat:
    """The cards in front of one player of an example, and a word on what that player did."""

    discards: RowField = ()
    melds: GroupsField = ()
    held: RowField = ()
    did: ProseField | None = None


@dataclass(frozen=True)
class RuleExample:
    """An example position that shows what difference a house rule makes."""

    say: ProseField
    seats: tuple[ExampleSeat, ...] = ()
    hand: RowField = ()
    eaten: CardsField = NO_CARDS
    offer: CardField | None = None


@dataclass(frozen=True)
class RuleWords:
    """All the text about one house rule. Its question is skipped while any rule listed in ``unless`` is on."""

    key: str
    name: ProseField
    meaning: ProseField
    brief: ProseField
    unless: tuple[str, ...] = ()
    question: ProseField | None = None
    answers: tuple[RuleAnswer, ...] = ()
    example: RuleExample | None = None


@dataclass(frozen=True)
class _File:
    rules: tuple[RuleWords, ...]


@cache
def rule_words() -> Mapping[str, RuleWords]:
    """The words of every rule by its key, in the order of the questionnaire."""
    node = read_clean_yaml(Path(__file__).with_name("house_rules.yaml"))
    return {words.key: words for words in load(_File, node).rules}


def value_text(value: object) -> str:
    """A rule's value as a file or ``phom config`` takes it."""
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def unusual_text(rules: HouseRules) -> str:
    """The rules that differ from the default, in a few words each. It is empty if none does."""
    unusual = rules.unusual()
    return "; ".join(
        words.brief.filled(value=value_text(unusual[key]).replace(" ", ", "))
        for key, words in (rule_words().items() if unusual else ())
        if key in unusual and not any(rules.flat()[other] for other in words.unless)
    )


def rules_summary(rules: HouseRules) -> str:
    """The house rules in a few words: those that differ from the default, or else that they are the usual ones."""
    return unusual_text(rules) or t("house.usual")
