"""Mines judgement puzzles from self-play, into puzzles/coach/.

usage: python scripts/mine_puzzles.py

A position is kept if the coach's best move leads by at least half a chip under two seeds. It is `easy` if
`normal` finds that move, `medium` if only `hard` does, and `hard` if neither does. No answer is written
down: the coach judges each puzzle when it is asked.
"""

import random
from collections import Counter, defaultdict
from itertools import count
from pathlib import Path

import yaml

from tutor.coach import bots, reasons
from tutor.coach.options import as_listed, choices
from tutor.coach.search import BEST_ONLY, price
from tutor.course.position import Question
from tutor.course.registry import pose
from tutor.files.records import Record
from tutor.rules.clock import Phase
from tutor.rules.game import Game
from tutor.rules.moves import Eat

LEAD = 0.5
FOLDER = Path(__file__).parent.parent / "puzzles" / "coach"
SOURCE = {
    "en": "Mined from self-play and judged by the coach, with scripts/mine_puzzles.py.",
    "vi": "Do huấn luyện viên chọn ra từ các ván máy tự đánh, bằng scripts/mine_puzzles.py.",
}
# How many of each kind, by whether `normal` goes wrong.
QUOTAS = Counter(
    {
        ("best-discard", True): 150,
        ("best-discard", False): 40,
        ("safest-chot", True): 30,
        ("best-lay", True): 45,
        ("best-lay", False): 15,
        ("eat-or-draw", True): 15,
        ("eat-or-draw", False): 15,
    }
)
KINDS = {Phase.TAKE: "eat-or-draw", Phase.DISCARD: "best-discard", Phase.LAY: "best-lay"}


def lead(pricing):
    return pricing.cost(pricing.options[1])


def worth_pricing(view):
    """Leaves out what nobody would have to think about: an ù, or an eat that plainly makes a new phỏm."""
    if len(choices(view)) < 2 or view.can_u:
        return False
    if view.phase is Phase.TAKE:
        return len(bots.loose_in(view)) - len(bots.loose_in(view.after(Eat()))) < 2
    return view.phase is Phase.DISCARD or len(bots.normal(view)) > 1


def is_about_safety(view, pricing):
    risks = {option.moves[0].card: option.eaten for option in pricing.options}
    others = [risks[card] for card in bots.loose_in(view) if card != pricing.best.moves[0].card]
    return view.clock.chot and len(others) == len(bots.loose_in(view)) - 1 and min(others) > pricing.best.eaten + 0.05


def puzzle_at(view, record, wanted):
    kind = KINDS[view.phase]
    if not any(wanted[kind, wrong] for wrong in (True, False)):
        return None
    usual, rough = as_listed(view, bots.normal(view)), price(view, 2, 768, precision=BEST_ONLY)
    wrong = rough.best.moves != usual
    if lead(rough) < LEAD or not wanted[kind, wrong]:
        return None
    first, second = (price(view, seed) for seed in (0, 1))
    best = first.best.moves
    if min(lead(first), lead(second)) < LEAD or not best == second.best.moves == rough.best.moves:
        return None
    if view.phase is Phase.DISCARD and wanted["safest-chot", wrong] and is_about_safety(view, first):
        kind = "safest-chot"
    pose(Question(ask=kind, record=record))
    wanted[kind, wrong] -= 1
    rival = first.of(usual) if wrong else first.options[1]
    level = "easy" if not wrong else "medium" if as_listed(view, bots.hard(view)) == best else "hard"
    theme = "chot-an-toan" if kind == "safest-chot" else reasons.differences(view, first.best, rival)[0].theme
    data = {key: value for key, value in record.data().items() if key != "phom"}
    return {"ask": kind, "themes": [theme], "level": level, "record": data}


def mine():
    wanted, found = QUOTAS.copy(), defaultdict(list)
    for deal in count():
        rng = random.Random(deal)
        game = start = Game.shuffled(rng.choice((3, 4, 4, 4)), f"mine {deal}")
        players = [rng.choice((bots.normal, bots.hard)) for _ in game.hands]
        while not game.outcome:
            view, played = game.view(), [each.move for each in game.table.history]
            if worth_pricing(view) and (puzzle := puzzle_at(view, Record.of_deal(start).with_moves(played), wanted)):
                found[puzzle["ask"]].append({"id": f"coach-{deal}-{len(played)}", **puzzle})
                print(f"deal {deal}: {wanted.total()} to go", flush=True)
                break
            for move in players[game.seat](view):
                game = game.play(move)
        if not wanted.total():
            return found
    raise AssertionError


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for kind, puzzles in mine().items():
        file = {"phom": 1, "source": SOURCE, "puzzles": puzzles}
        text = yaml.safe_dump(file, allow_unicode=True, sort_keys=False, default_flow_style=None, width=116)
        (FOLDER / f"{kind}.yaml").write_text(text, encoding="utf-8")
