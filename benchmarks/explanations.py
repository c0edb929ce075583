"""Prints 40 of the coach's explanations with the cards that they are about, for somebody else to judge.

usage: python benchmarks/explanations.py [SEED]

Each comes from its own hand among a mixture of bots. They go round the phases of a hand, the two languages, and
the two uses: a hint, and the review of a move that an instant bot or a careless player would have made.
"""

import random
import sys

from tutor.coach.engine.encoding import loose_in
from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice, to_advise
from tutor.coach.options import as_listed, choices
from tutor.coach.players import bots
from tutor.coach.review import judge
from tutor.coach.search.pricing import ROUGH, price
from tutor.rules.clock import Phase
from tutor.rules.game import Game
from tutor.rules.moves import Discard
from tutor.text.explanations import reason_text
from tutor.text.hints import move_and_reason
from tutor.text.language import set_language, show
from tutor.text.phrases import moves_text

ENGINE = Engine()

PHASES = ("take", "early", "middle", "chốt", "lay")


def phase_of(view):
    if view.phase is not Phase.DISCARD:
        return view.phase.value
    return "chốt" if view.clock.chot else "early" if view.clock.stock > 2 * view.clock.players + 1 else "middle"


def positions(phase, rng):
    while True:
        game, found = Game.shuffled(rng.choice((3, 4, 4, 4)), rng.getrandbits(48)), []
        while not game.outcome:
            view = game.view()
            found += [view] * (phase_of(view) == phase and len(choices(view)) > 1)
            for move in rng.choice((bots.normal, bots.hard, bots.expert, bots.expert))(view):
                game = game.play(move)
        if found:
            yield rng.choice(found)


def a_players_move(view, rng):
    *placings, last = rng.choice((bots.easy, bots.normal, bots.hard))(view)
    if isinstance(last, Discard) and rng.random() < 0.5:
        after = view.after_all(placings)
        last = Discard(rng.choice(sorted(after.hand if view.phase is Phase.LAY else loose_in(view))))
    return as_listed(view, (*placings, last))


def describe(view):
    table, clock = view.table, view.clock
    print(f"{clock.players} players, {clock.stock} in the nọc. You hold {show(view.hand)}; eaten: {show(view.eaten)}.")
    for step in range(clock.players):
        seat = (view.seat + step) % clock.players
        name = "you" if not step else "cửa dưới" if step == 1 else "cửa trên" if step == clock.players - 1 else "across"
        thrown = " ".join(show(each.card) + "(eaten)" * each.eaten for each in table.discards if each.seat == seat)
        print(f"  {name}: threw {thrown or '-'}; ate {show(table.eaten_by(seat))}; laid {show(table.melds_of(seat))}")
    print(f"  unseen: {show(view.unseen)}")
    if table.offer:
        print(f"  on offer: {show(table.offer)}")


def cases(seed):
    """Forty pieces of advice, as a hint or a review gives them. Those that only call two moves equal are left out."""
    rng = random.Random(f"explanations {seed}")
    for number in range(40):
        for view in positions(PHASES[number % len(PHASES)], rng):
            if number // 2 % 2:
                verdict = judge(ENGINE, price(ENGINE, view, precision=ROUGH), a_players_move(view, rng))
                advice = verdict.advice if verdict.cost else None
            else:
                pricing = price(ENGINE, view)
                advice = Advice(view, to_advise(view, pricing), pricing)
            if advice and advice.full_reason().against:
                yield advice
                break


def report(number, advice):
    best, worse = map(advice.pricing.of, (advice.moves, advice.reason.against))
    set_language("en")
    print(f"\n## {number + 1}. {'A review' if advice.played else 'A hint'}, {phase_of(advice.view)}")
    describe(advice.view)
    if advice.played:
        print(f"  the learner played, and is shown: {moves_text(advice.played)}")
    print(f"  best: {moves_text(best.moves)}. Worse by {best.ev - worse.ev:.2f}: {moves_text(worse.moves)}")
    gaps = zip(worse.parts._fields, best.parts, worse.parts, strict=True)
    print("  the best move's lead by part:", ", ".join(f"{name} {ahead - own:+.2f}" for name, ahead, own in gaps))
    set_language(("en", "vi")[number % 2])
    print(">", reason_text(advice.reason) if advice.played else move_and_reason(advice), flush=True)


if __name__ == "__main__":
    for number, advice in enumerate(cases(sys.argv[1] if sys.argv[1:] else 0)):
        report(number, advice)
