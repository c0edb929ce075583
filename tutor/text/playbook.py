"""The playbook in words, and the cards of each principle's example."""

from typing import NamedTuple

from tutor.coach.playbook import counting
from tutor.coach.playbook.principles import Principle
from tutor.text.language import t
from tutor.text.phrases import joined


class Example(NamedTuple):
    """The cards of an example, each field as a lesson would spell it. ``throw`` is the discard that it advises."""

    hand: str
    throw: str = ""
    seen: str = ""
    below_ate: str = ""
    offer: str = ""
    table: str = ""


EXAMPLES = {
    "go-u": Example("4h 5h 6h 9d 9s 9c Jc Qc Kc 2s"),
    "always-eat": Example("As 2s 5d 7h 8c 10d Jh Qs Kc", offer="3s"),
    "lay-and-send": Example("4h 4d 4c Ah 3d 6c 8h 10s Js Kd", table="7s 8s 9s"),
    "keep-phom": Example("Kh Kd Ks Kc Ah 2c 4d 5s 7h 9s", "9s"),
    "wait-for-u": Example("4h 5h 6h 9d 9s 9c Ac 3d Kd Ks", "3d"),
    "third-card": Example("5h 6h 7h As 3d 6c 8d 9s Qs Qd", "Qs", seen="Js Qh", below_ate="4c 10h"),
    "keep-small": Example("5c 6c 7c As 2d 8d 9d 9s Jh Kh", "Kh"),
    "safe-chot": Example("3s 4s 5s 9h 9s 9c Ah 7d 10c Kh", "7d", seen="6d 7h 7c 8d"),
    "keep-outs": Example("3c 4c 5c Ah 2d 5h 7s 9s Qh Qd", "9s", seen="8s"),
    "safe-card": Example("2s 3s 4s Ah 2d 5d 8c Jh Ks Kc", "8c", seen="7c 8d 8s"),
    "highest": Example("3c 4c 5c Ah 2s 5h 8d Jh Js Kc", "Kc"),
    "read-the-table": Example("2c 3c 4c Ah 5d 7d 7s 10s Jd Kh", "7d", seen="7c 10h Kd", below_ate="10d"),
}


def name_of(principle: Principle) -> str:
    return t(f"playbook.{principle.id}.name")


def text_of(principle: Principle) -> str:
    """What the principle says, with its threshold filled in."""
    return t(f"playbook.{principle.id}.text", number=principle.number)


def how_to_use() -> str:
    """How the list is gone through, and the two counts that it needs."""
    return joined(*(t(f"playbook.how.{part}") for part in ("order", "out", "safest")))


def word_of(principle: Principle) -> str | None:
    """The definition of the count that the principle speaks of, if any."""
    part = {counting.OUTS: "out", counting.SAFEST: "safest", counting.THIRD_CARD: "safest"}.get(principle.test)
    return part and t(f"playbook.how.{part}")
