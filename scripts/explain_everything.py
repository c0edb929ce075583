"""Explains every option of many positions, under mixed house rules, and names each one whose reason fails.

usage: python scripts/explain_everything.py [POSITIONS] [FIRST_SEED]

A reason fails if it raises, runs too long, or would speak of cards and has none to name. Most positions are late
in a hand. Few deals are sampled, which is quicker, and brings up odder comparisons than a real hint.
"""

import random
import sys
import traceback
from dataclasses import replace
from itertools import count, islice

from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice
from tutor.coach.explain.causes import facts_for
from tutor.coach.explain.comparison import Comparison
from tutor.coach.explain.findings import Cause
from tutor.coach.explain.shortfall import findings
from tutor.coach.options import choices
from tutor.coach.players.bots import QUICK_BOTS, playbook
from tutor.coach.search.pricing import price
from tutor.rules.game import Game
from tutor.rules.house import DEFAULT_RULES
from tutor.text import explanations, hints
from tutor.text.language import LANGUAGES, set_language, template

OTHER_RULES = {
    **dict.fromkeys(("tai", "u_khan", "send_to_own"), False),
    **dict.fromkeys(("den_chot", "fixed_turns", "late_chot", "den_feeder", "lay_all"), True),
    "den_three": False,
    "false_eat": "penalize",
    "chips.chot_step": 4,
    "chips.ga": 2,
}
SAMPLES = (64, 128, 256, 512)


def positions(first_seed):
    """Views with a choice, each with the seed of its hand. The fewer cards in the nọc, the likelier it is taken."""
    for seed in count(first_seed):
        rng, rules = random.Random(seed), DEFAULT_RULES
        for key, value in OTHER_RULES.items():
            rules = rules.with_rule(key, value) if rng.random() < 0.25 else rules
        game = Game.shuffled(rng.choice((2, 3, 4, 4)), seed, rules)
        while not game.outcome:
            view = game.view()
            if rng.random() < 2 / (2 + view.clock.stock) and len(choices(view)) > 1:
                yield seed, view
            for move in rng.choice(list(QUICK_BOTS.values()))(view, seed):
                game = game.play(move)


def explain(pricing, view):
    """Words every reason that the tutor could give in this position. Raises if one fails."""
    advice = Advice(view, pricing.best.moves, pricing)
    assert hints.think(advice) and hints.where_to_look(advice) and hints.move_and_reason(advice)
    reasons = [advice.full_reason(), Advice(view, playbook(view)).full_reason()]
    for option in (option for option in pricing.options if not pricing.equals_best(option)):
        reasons.append(replace(advice, played=option.moves).full_reason())
        assert explanations.retry_text(reasons[-1]) and all(map(explanations.finding_text, findings(pricing, option)))
        for cause in Cause:  # findings() would hide a fault here.
            facts_for(cause, Comparison(pricing.playouts, pricing.best, option))
    for reason in reasons:
        text = explanations.reason_text(reason)
        assert len(text.split()) <= explanations.MOST_WORDS and "%" not in text, text
        for fact in (*reason.facts, *reason.higher, *reason.aside):
            blanks = template(f"findings.fact.{fact.code}")
            assert all(
                value not in ([], frozenset(), None) for key, value in fact.details.items() if "{" + key in blanks
            ), fact


def main(wanted=20_000, first_seed=0):
    engine, options, failures = Engine(), 0, 0
    for number, (seed, view) in enumerate(islice(positions(first_seed), wanted)):
        set_language(LANGUAGES[number % 2])
        pricing = price(engine, view, seed, SAMPLES[seed % len(SAMPLES)])
        options += len(pricing.options)
        try:
            explain(pricing, view)
        except Exception:
            failures += 1
            print(f"hand {seed}, after {len(view.table.history)} moves:\n{traceback.format_exc(-2)}", flush=True)
    print(f"{wanted} positions, {options} options, {failures} failed")
    return failures > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
