"""From the verdicts on a hand to what it tells about the learner."""

from collections.abc import Sequence

from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import PLAYBOOK, Principle
from tutor.coach.review import Verdict
from tutor.progress.assessment import Assessment, Keeping


def broken_in(verdict: Verdict) -> Principle | None:
    """The principle that a costly move broke. None if it cost nothing, or only a finer point was missed."""
    if not verdict.cost:
        return None
    reason, book = verdict.advice.reason, verdict.advice.book
    broken = book.broken_by(verdict.played.moves)
    return broken and (reason.principle or (broken if book.allows(verdict.advice.moves) else None))


def principles_in(verdicts: Sequence[Verdict]) -> dict[str, Keeping]:
    """By id, the principles that these decisions broke at a cost, or that decided a move and were followed."""
    found: dict[str, Keeping] = {}
    for verdict in verdicts:
        book, moves = ByTheBook(verdict.decision.view), verdict.played.moves
        counted = {each.id: Keeping(1, 1) for each in PLAYBOOK if book.allows(moves) and book.tempting(each)}
        if broken := broken_in(verdict):
            counted = {broken.id: Keeping(1, 0, verdict.cost)}
        found |= {name: found.get(name, Keeping()).plus(each) for name, each in counted.items()}
    return found


def assess(played: Sequence[Verdict], unaided: Sequence[Verdict], chips: int | None, unjudged: int = 0) -> Assessment:
    """Sums up a hand, from the verdicts on all the moves that were ``played`` and on the ``unaided`` decisions."""
    cost, play = (sum(each.cost for each in some) for some in (unaided, played))
    return Assessment(cost, len(unaided) / (len(played) + unjudged), principles_in(unaided), chips, play)
