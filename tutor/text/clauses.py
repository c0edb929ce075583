"""Text that follows the house rules: sentences that hold only under some of them, with the prices filled in."""

from dataclasses import dataclass
from typing import Annotated

from tutor.files.yaml.reader import Node
from tutor.files.yaml.shapes import Shape, load
from tutor.rules.house import HouseRules
from tutor.text.phrases import joined
from tutor.text.prose import Prose


@dataclass(frozen=True)
class Clause(Prose):
    """Text that is shown only if every house rule in ``when`` is on, and none in ``unless`` is.

    A price is on if it is not 0, and ``false_eat`` if it is "penalize". A blank such as ``{chips.u}`` shows that price.
    """

    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def holds_under(self, rules: HouseRules) -> bool:
        on = rules.flat() | {"tai": rules.plays_tai, "false_eat": rules.false_eat == "penalize"}
        return all(on[key] for key in self.when) and not any(on[key] for key in self.unless)


def _read(node: Node, key: str) -> tuple[Clause, ...]:
    return tuple(load(Clause, each) for each in (node.value if isinstance(node.value, list) else [node]))


ClausesField = Annotated[tuple[Clause, ...], Shape(_read, {})]
"""One clause, or a list of them."""


def said_under(clauses: tuple[Clause, ...], rules: HouseRules) -> str:
    """The clauses that hold under these rules, as one text."""
    return joined(*(clause.filled(chips=rules.chips) for clause in clauses if clause.holds_under(rules)))
