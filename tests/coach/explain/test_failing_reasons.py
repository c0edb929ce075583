"""Positions whose reasons once failed, and what is left of a reason that does."""

import ast
import subprocess
import sys
from string import Formatter

import pytest
from support import ENGINE, ROOT, played

from tutor.coach.explain.advice import Advice
from tutor.coach.search.pricing import price
from tutor.text import explanations, hints
from tutor.text.language import show, signed, t, template

pytestmark = pytest.mark.coach
WANTS_A_CARD_WITH_NO_CA = (
    [
        "Ah 2h Jh 4d 8d 6s 7s 5c Jc Qc",
        "8h 10h Qh Kh Ad 4s 8s 4c Kc",
        "4h 6d 7d As 2s Qs Ac 6c 10c",
        "5h 5d 10d Qd 9s 10s Js 3c 8c",
    ],
    "2d 3d Ks 2c 5s 9h 6h 3s 9d 7c 9c 3h Kd 7h Jd",
    "8d, eat, 10h, draw, 10c, draw, 8c, draw, Ks, eat, Ad, eat, 4h, draw, 10d, draw, Ah, draw, Qh, draw, Qs, eat",
)
BAITS_A_CARD_WITH_NO_CA = (
    [
        "Ah 2h 8h 9h 7d As 2s 7c 8c Qc",
        "Qh Kd 3s 5s 9s Qs 2c 6c Kc",
        "4h 5h 10h Kh 4d 4s 6s 8s 10s",
        "3h 6h 7h 8d 9d 10d 7s Js 9c",
    ],
    "Ad 6d 10c 4c 5d 5c Jc Ks 2d 3c Jh 3d Jd Qd Ac",
    "Qc, eat, 9s, eat, Kh, draw, 9c, eat, 7d, draw, 2c, draw, 5h, eat, Js, draw, 4c, draw, Kc, draw",
)


@pytest.mark.parametrize(
    ("position", "seed", "samples"), [(WANTS_A_CARD_WITH_NO_CA, 0, 49_152), (BAITS_A_CARD_WITH_NO_CA, 1, 4096)]
)
def test_a_card_that_would_help_with_no_ca_of_its_own_is_explained(position, seed, samples):
    pricing = price(ENGINE, played(*position, u_khan=False).view(), seed, samples)
    for option in pricing.options[1:]:
        text = explanations.reason_text(
            Advice(pricing.playouts.view, pricing.best.moves, pricing, option.moves).full_reason()
        )
        assert text and t("words.nothing") not in text


def test_where_a_reason_fails_the_move_and_its_price_are_still_given(monkeypatch, tongue):
    view = played(*WANTS_A_CARD_WITH_NO_CA, u_khan=False).view()
    pricing = price(ENGINE, view, samples=4096)
    monkeypatch.setattr(Advice, "full_reason", lambda advice: [][0])
    advice = Advice(view, pricing.best.moves, pricing)
    said = hints.move_and_reason(advice)
    assert show(pricing.best.moves[-1].card) in said.split(".")[0] and signed(pricing.best.ev, 1) in said
    assert hints.think(advice) and hints.where_to_look(advice)


@pytest.mark.slow
def test_every_option_of_some_hundred_positions_under_mixed_rules_is_explained():
    done = subprocess.run([sys.executable, ROOT / "scripts/explain_everything.py", "300"], capture_output=True)
    assert done.returncode == 0 and b"300 positions" in done.stdout, done.stdout.decode()


def test_every_fact_that_is_named_in_the_source_has_the_details_that_its_sentence_needs(tongue):
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "tutor/coach/explain").glob("*.py"))
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    facts = [call for call in calls if getattr(call.func, "id", "") in ("fact", "telling")]
    for call in (call for call in facts if all(each.arg for each in call.keywords)):
        first = call.args[0]
        codes = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
        for code in (each.value for each in codes if isinstance(each, ast.Constant)):
            blanks = {blank for _, blank, _, _ in Formatter().parse(template(f"findings.fact.{code}")) if blank}
            assert blanks <= {each.arg for each in call.keywords}, code
    assert len(facts) > 50
