"""Whether the playbook's words are enough: 50 positions for a reader who has only the rules and those words.

usage: python benchmarks/playbook_reader.py SEED             prints the positions
       python benchmarks/playbook_reader.py SEED ANSWERS     marks a file with a card, "eat" or "draw" on each line

An answer matches if it is the bot's, or a card that every principle rates the same as the bot's.
"""

import random
import sys
from pathlib import Path

from explanations import PHASES, describe, positions

from tutor.coach.playbook.judging import ByTheBook
from tutor.rules.clock import Phase

# Whether to eat is the easiest question, so it comes up only twice.
ROUND = ["take", *[phase for phase in PHASES if phase != "take"] * 6]


def fifty(seed):
    rng = random.Random(f"reader {seed}")
    return [next(view for view in positions(phase, rng) if not view.can_u) for phase in ROUND * 2]


def ask(views):
    for number, view in enumerate(views, 1):
        clock = view.clock
        sort = "the hand's last discard" if clock.last_turn else "a chốt" if clock.chot else "no chốt"
        turn = "Your laying turn" if view.phase is Phase.LAY else "Not a laying turn"
        print(f"\n## {number}. " + ("Eat or draw?" if view.table.offer else f"{turn}; {sort}. What do you throw?"))
        describe(view)


def mark(views, answers):
    matches = 0
    for number, (view, answer) in enumerate(zip(views, answers, strict=True), 1):
        book = ByTheBook(view)
        right = [
            str(moves[-1]).split()[-1] for moves in book.ranked if book.faults(moves) == book.faults(book.ranked[0])
        ]
        matches += answer in right
        if answer not in right:
            print(f"{number}: {answer}, and the bot has {' or '.join(right)}")
    print(f"{matches} of {len(views)} match")


if __name__ == "__main__":
    mark(fifty(sys.argv[1]), Path(sys.argv[2]).read_text().split()) if sys.argv[2:] else ask(fifty(sys.argv[1]))
