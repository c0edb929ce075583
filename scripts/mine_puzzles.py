"""Mines judgement puzzles from self-play, into puzzles/coach/.

usage: python scripts/mine_puzzles.py

A position is a puzzle if the coach's best move leads by half a chip under two seeds. No answer is written down:
the coach judges each puzzle when it is asked. The puzzles that are there already are judged again first. One that
is no longer clear, or no longer wanted, is retired and never removed, because a teacher's lesson may use it.

A discard or a laying turn is `easy` if `normal` finds it, `medium` if only `hard` or `expert` does, and `hard` if
none does. Those bots always eat, so for eat-or-draw that would give the answer away. There the level goes by the
lead, and each level has as many of one answer as of the other.
"""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import count
from pathlib import Path

import yaml

from tutor.coach.engine.encoding import loose_in
from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice
from tutor.coach.options import as_listed, choices
from tutor.coach.players import bots
from tutor.coach.search.pricing import BEST_ONLY, ROUGH, price
from tutor.course.position import Question
from tutor.course.reading import read_puzzles
from tutor.course.registry import pose
from tutor.course.schema import LEVELS
from tutor.files.hands.records import Record
from tutor.rules.clock import Phase
from tutor.rules.game import Game
from tutor.rules.moves import Discard, Eat

ENGINE = Engine()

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
        return len(loose_in(view)) - len(loose_in(view.after(Eat()))) < 2
    return view.phase is Phase.DISCARD or len(bots.normal(view)) > 1


def is_about_safety(view, pricing):
    risks = {option.moves[0].card: option.eaten for option in pricing.options if isinstance(option.moves[0], Discard)}
    others = [risks[card] for card in loose_in(view) if card != pricing.best.moves[0].card]
    return view.clock.chot and len(others) == len(loose_in(view)) - 1 and min(others) > pricing.best.eaten + 0.05


def judged(view, kind, wanted):
    """The kind, theme, level and lead, if the position is a clear puzzle of a sort that is still wanted."""
    usual, first = as_listed(view, bots.normal(view)), price(ENGINE, view, 0, precision=ROUGH)
    best, kinds = first.best.moves, [kind or KINDS[view.phase]]
    if view.phase is Phase.DISCARD and is_about_safety(view, first):
        kinds = [kind] if kind else ["safest-chot", *kinds]
    elif kind == "safest-chot":
        return None
    kind = next((each for each in kinds if wanted[each, best != usual]), None)
    if kind is None or lead(first) < LEAD:
        return None
    second = price(ENGINE, view, 1, precision=ROUGH)
    if lead(second) < LEAD or second.best.moves != best:
        return None
    wanted[kind, best != usual] -= 1
    rival = first.of(usual) if best != usual else first.options[1]
    found = any(as_listed(view, bot(view)) == best for bot in (bots.hard, bots.expert))
    advice = Advice(view, best, first)
    principle = advice.reason.principle
    themes = [replace(advice, played=rival.moves).reason.theme, *([principle.id] if principle else [])]
    return {
        "ask": kind,
        "themes": ["chot-an-toan", "safe-chot"] if kind == "safest-chot" else themes,
        "level": "easy" if best == usual else "medium" if found else "hard",
        "lead": (best == usual, lead(first) + lead(second)),
    }


def as_data(record):
    return {key: value for key, value in record.data().items() if key != "phom"}


def judge_again(wanted):
    for path in sorted(FOLDER.glob("*.yaml")):
        for puzzle in read_puzzles(path).puzzles:
            retired = {"ask": puzzle.ask, "themes": list(puzzle.themes), "level": puzzle.level, "retired": True}
            verdict = judged(puzzle.game.view(), puzzle.ask, wanted)
            yield {"id": puzzle.id, **(verdict or retired), "record": as_data(puzzle.record)}


def looks_promising(view, wanted):
    kinds = [KINDS[view.phase], *(["safest-chot"] if view.phase is Phase.DISCARD and view.clock.chot else [])]
    if not (any(wanted[kind, wrong] for kind in kinds for wrong in (True, False)) and worth_pricing(view)):
        return False
    rough = price(ENGINE, view, 2, 768, precision=BEST_ONLY)
    wrong = rough.best.moves != as_listed(view, bots.normal(view))
    return lead(rough) >= LEAD and any(wanted[kind, wrong] for kind in kinds)


def mine(wanted, first_deal):
    for deal in count(first_deal):
        if not wanted.total():
            return
        rng = random.Random(deal)
        game = start = Game.shuffled(rng.choice((3, 4, 4, 4)), f"mine {deal}")
        players = [rng.choice((bots.normal, bots.hard, bots.expert)) for _ in game.hands]
        while not game.outcome:
            view, played = game.view(), [each.move for each in game.table.history]
            if looks_promising(view, wanted) and (verdict := judged(view, None, wanted)):
                record = Record.of_deal(start).with_moves(played)
                pose(Question(ask=verdict["ask"], record=record))
                yield {"id": f"coach-{deal}-{len(played)}", **verdict, "record": as_data(record)}
                print(f"deal {deal}: {dict(+wanted)} to go", flush=True)
                break
            for move in players[game.seat](view):
                game = game.play(move)


def level_by_lead(puzzles):
    """Among those with the same answer, the third with the largest lead is easy, and so on."""
    for eating in (True, False):
        same = sorted((each for each in puzzles if each["lead"][0] == eating), key=lambda each: -each["lead"][1])
        for place, puzzle in enumerate(same):
            puzzle["level"] = LEVELS[place * len(LEVELS) // len(same)]


def main():
    wanted, files = QUOTAS.copy(), defaultdict(list)
    puzzles = list(judge_again(wanted))
    puzzles += mine(wanted, 1 + max((int(puzzle["id"].split("-")[1]) for puzzle in puzzles), default=-1))
    level_by_lead([each for each in puzzles if each["ask"] == "eat-or-draw" and "lead" in each])
    for puzzle in puzzles:
        puzzle.pop("lead", None)
        files["retired" if "retired" in puzzle else puzzle["ask"]].append(puzzle)
    (FOLDER / "retired.yaml").unlink(missing_ok=True)
    for name, some in files.items():
        file = {"phom": 1, "source": SOURCE, "puzzles": some}
        text = yaml.safe_dump(file, allow_unicode=True, sort_keys=False, default_flow_style=None, width=116)
        (FOLDER / f"{name}.yaml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
