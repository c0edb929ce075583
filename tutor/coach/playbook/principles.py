"""The playbook, declared once. The bot, the reasons, the playbook's page and the benchmarks all read this table.

benchmarks/playbook_search.py found the tests and their order, and benchmarks/playbook_prices.py measures the chips.
The words are under each id in text/catalog/playbook.yaml.
"""

from typing import NamedTuple

from tutor.coach.playbook import counting as tests
from tutor.coach.playbook.counting import CHOT_UNLAID, FIRST, LAST_DISCARD, LATER, LAYING_TURN


class Principle(NamedTuple):
    """One rule of thumb. Of the moves that the principles before it left, it keeps those that do best in its test."""

    id: str
    chips: float
    """What a player loses in a hand by going without it."""
    theme: str
    """The puzzle theme that it belongs to."""
    test: int
    number: int = 0
    """The test's threshold, which the principle's words quote."""
    first: int = FIRST
    last: int = LAST_DISCARD
    """It applies on the turns from ``first`` to ``last``."""


PLAYBOOK = (
    Principle("go-u", 0.02, "u", tests.GO_U),
    Principle("always-eat", 1.09, "an-hay-boc", tests.EAT),
    Principle("lay-and-send", 0.40, "ha", tests.LAY_AND_SEND),
    Principle("keep-phom", 1.37, "phom", tests.KEEP_PHOM),
    Principle("wait-for-u", 0.05, "u", tests.OUTS, 4, last=LATER),
    Principle("third-card", 0.02, "doc-bai", tests.THIRD_CARD, last=LAYING_TURN),
    Principle("keep-small", 0.05, "danh", tests.SMALL, 3, LATER, LAYING_TURN),
    Principle("safe-chot", 0.21, "chot-an-toan", tests.SAFEST, 0, CHOT_UNLAID, LAYING_TURN),
    Principle("keep-outs", 0.59, "danh", tests.OUTS, tests.WHOLE_HAND, last=CHOT_UNLAID),
    Principle("safe-card", 0.01, "doc-bai", tests.SAFE_ENOUGH, 1, LATER, LATER),
    Principle("highest", 0.32, "danh", tests.HIGHEST),
    Principle("read-the-table", 0.03, "doc-bai", tests.READ),
)
"""In order: where two conflict, the earlier one decides. The last picks no move, but changes how the others count."""

BY_ID = {principle.id: principle for principle in PLAYBOOK}
READING = BY_ID["read-the-table"]
