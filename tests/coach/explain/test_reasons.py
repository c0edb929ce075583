"""The coach's reasons, held against the cards."""

import random
import re
import statistics
from itertools import product
from pathlib import Path

import pytest
from support import (
    ENGINE,
    FOUR,
    FOUR_TO_CHOT,
    SHIPPED,
    card,
    json_lines,
    phom,
    played,
    posed,
    random_playthrough,
    record_of,
)

from tutor.coach.advisor import Advisor
from tutor.coach.engine.encoding import loose_in
from tutor.coach.engine.loader import Engine
from tutor.coach.explain import reads
from tutor.coach.explain.advice import Advice
from tutor.coach.explain.causes import facts_for
from tutor.coach.explain.comparison import Comparison
from tutor.coach.explain.findings import Cause
from tutor.coach.explain.shortfall import findings
from tutor.coach.explain.table_facts import eats_for_another_turn, where_to_send
from tutor.coach.explain.ties import tied_cards
from tutor.coach.options import choices
from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import READING
from tutor.coach.players import bots
from tutor.coach.review import decisions, judge
from tutor.coach.search.pricing import price
from tutor.course.registry import pose
from tutor.course.themes import THEMES
from tutor.files.hands.record_files import read_record, write_record
from tutor.files.hands.records import Record
from tutor.rules.cards import DECK, points
from tutor.rules.clock import Clock, Phase
from tutor.rules.game import Game
from tutor.rules.house import HouseRules
from tutor.rules.melds import is_meld
from tutor.rules.moves import Discard, Draw, Eat
from tutor.text import explanations, hints
from tutor.text.language import show

CASES = Path(__file__).with_name("cases")
KEEP_THE_JACK = (
    [
        "Ah Ac 2c 3s 6d 7h Js Qh Qd Qc",
        "Ad 2h 3h 3c 5s 6s 8d 8s 8c",
        "As 2d 4c 5d 7c 10h 10d 10c Jh",
        "2s 3d 5h 5c 7s 8h Jd Kh Ks",
    ],
    "Kd 9d 9s 9c 10s Qs 4s 4h Kc 6h 4d 6c 9h 7d Jc",
    "Js, draw, Kd, draw",
)
EQUAL_OUTS = (
    [
        "4d 5h 6d 6s 8h 9c 10d 10c Qs Kc",
        "2s 4s 4c 7d 7s 8d 8s 9s 10s",
        "Ac 3d 4h 5s 7c 10h Js Qc Ks",
        "2h 2d 3h 3s 8c Jh Jc Qd Kd",
    ],
    "6h Qh 7h 2c 6c 9h Jd 3c As Ad Ah 5d Kh 5c 9d",
    "8h, eat, 10s, draw, 7c, draw, Kd, draw, Qs, draw, 9s, draw, Ks, draw, 8c, eat, Kc, draw, Jd, draw, Qc, eat",
)


def throwing(pricing, text):
    return pricing.of((Discard(card(text)),))


def against(pricing, moves):
    return Advice(pricing.playouts.view, pricing.best.moves, pricing, moves).full_reason()


def case(name):
    return read_record(CASES / f"{name}.yaml")[1]


@pytest.mark.coach
@pytest.mark.parametrize(
    ("name", "principle", "said"),
    [
        ("heavier-card", "keep-outs", "Throw 7♥, not K♦. Keep your outs: Q♦ K♦ waits for J♦. 7♥ is your highest"),
        ("waiting-for-u", None, "K♦ K♠ waits for ù, on K♥ or K♣. Throw 2♥, not 7♦. An exception to “Keep small cards”"),
        ("wrong-rival", "read-the-table", "Throw 7♦, not 7♥. Read the table: 8♥ 9♥ could eat 7♥. Nobody can eat 7♦"),
    ],
)
@pytest.mark.slow
def test_a_hint_is_set_against_the_move_that_tempts(name, principle, said):
    (line,) = json_lines(phom("hint", CASES / f"{name}.yaml", "--json", "--lang", "en"))
    assert line["reason"]["text"].startswith(said) and line["reason"]["principle"] == principle
    assert line["reason"]["against"] in [option["moves"] for option in line["options"][1:]]


@pytest.mark.coach
def test_a_lower_card_goes_first_because_the_higher_is_saved_for_the_chot():
    pricing = price(ENGINE, case("risky-card-first")[-1].view())
    reason = Advice(pricing.playouts.view, (Discard(card("Js")),), pricing, (Discard(card("Kh")),)).full_reason()
    assert "K♥ is harder to eat, so save it for the chốt" in explanations.reason_text(reason) and reason.waived


@pytest.mark.coach
def test_an_oversight_is_named_as_one():
    *_, laying = decisions([game.view(0) for game in case("overlooked-phom")])
    verdict = judge(ENGINE, price(ENGINE, laying.view), laying.moves)
    assert explanations.reason_text(verdict.advice.reason) == "Lay and send: You did not lay 3♣ 4♣ 5♣."


@pytest.mark.coach
def test_where_the_gain_is_u_tron_the_reason_says_so():
    assert "ù tròn" in pose(SHIPPED.puzzles["coach 1004 20"], ENGINE).objection(card("6c"))


@pytest.mark.coach
def test_the_reason_to_keep_a_card_names_what_it_lets_you_eat():
    pricing = price(ENGINE, played(*KEEP_THE_JACK).view())
    (eating,) = (
        explanations.finding_text(each) for each in findings(pricing, throwing(pricing, "Jh")) if each.part == "eating"
    )
    assert "10♥ J♥" in eating and "9♥ or Q♥" in eating


@pytest.mark.coach
def test_between_cas_with_as_few_outs_the_reason_says_which_will_come():
    pricing = price(ENGINE, played(*EQUAL_OUTS).view())
    assert "J♠" in (text := explanations.reason_text(against(pricing, (Discard(card("Jc")),)))) and "%" not in text


def test_without_the_coach_the_playbook_gives_the_three_hints():
    view = case("heavier-card")[-1].view()
    advice = Advisor(Engine()).advice(view)
    assert advice.stand_in and hints.think(advice).startswith("Keep your outs: Before your laying turn")
    assert hints.where_to_look(advice) == "Look at 7♥ and K♦. Q♦ K♦ waits for J♦."
    assert hints.move_and_reason(advice).startswith("Throw 7♥, not K♦. Keep your outs:")


@pytest.mark.coach
def test_a_read_names_the_pass_that_tells():
    hands = ["7h 7s Ah 3d 5c 9d Jc Kd 2s Qs", "2h 4d 6c 8c 10s Qh Kc As 3s"]
    view = played(hands, "Jd 4c 5h 6d 8h 9s 10c", "7h, draw, Kc, draw").view()
    strength, read = reads.why_safer(card("7s"), price(ENGINE, view, samples=8000).playouts, least=0.01)
    assert (read.code, read.details["clue"], strength > 0.01) == ("passed", card("7h"), True)


@pytest.mark.coach
def test_a_card_whose_only_ca_is_tied_to_an_eaten_card_is_called_safe():
    hands = ["10c 10h 10d Jc 9d 9h 2s 4h 6d Kd", "8c 9c 2h 4d 6s Qh Kc As 3s"]
    view = played(hands, "Qd 7d 5h 6h 8h 5s 3c", "10c, eat, Kc, draw, Kd, draw, 7d, draw").view()
    said = explanations.facts_text(reads.risk_of(card("9d"), price(ENGINE, view, samples=64).playouts))
    assert said == "Nobody can eat 9♦. 9♣ is tied to the eaten 10♣."


@pytest.mark.coach
def test_where_the_eater_of_a_chot_pays_den_that_is_the_reason_against_eating():
    view = record_of(f"{FOUR_TO_CHOT}, 7s", f"rules: {{den_chot: true}}\n{FOUR}").replay()[-1].view()
    pricing = price(ENGINE, view, samples=4000)
    both = Comparison(pricing.playouts, pricing.of((Draw(),)), pricing.of((Eat(),)))
    assert "last to eat a chốt" in explanations.facts_text(facts_for(Cause.OUTS, both))


def views(count):
    """Decisions of sensible play, and of random play under any house rules."""
    for seed in range(count):
        game = Game.shuffled(2 + seed % 3, seed)
        for _ in range(random.Random(seed).randrange(8 * game.players)):
            for move in () if game.outcome else bots.expert(game.view()):
                game = game.play(move)
        for each in (game, random.Random(seed).choice(random_playthrough(seed))):
            if not each.outcome and len(choices(each.view())) > 1:
                yield each.view()


def cas_for(wanted, unseen):
    return [{a, b} for a in unseen for b in unseen if a < b and is_meld({a, b, wanted})]


def housings(view):
    """Every way to give each of the others' eaten cards a cạ of its own."""
    waiting = {each.card for each in view.table.discards if each.eaten} - view.table.laid - view.hand
    ways = product(*(cas_for(eaten, sorted(view.unseen)) for eaten in waiting))
    return [cas for cas in ways if len(set().union(*cas)) == 2 * len(waiting)]


def hold_against_the_cards(fact, view):
    """Counts by brute force over the deck, and not as the coach does."""
    details, unseen = fact.details, sorted(view.unseen)
    if fact.code in ("eaters", "many_eaters", "only_one", "only_some", "safe"):
        live = cas_for(details["card"], unseen)
        if view.table.rules.false_eat == "refuse":
            tied = {each for cas in zip(*housings(view), strict=True) for each in set.intersection(*cas)}
            live = [ca for ca in live if not ca & tied]
        assert len(live) == details.get("count", 0) and all(ca in live for ca in details.get("cas", ()))
    if fact.code in ("waits", "waits_for_u", "waits_for_tron", "waits_for_a_tai"):
        held = fact.cards - details["cards"]
        assert details["cards"] <= view.unseen and held <= view.hand
        assert all(cas_for(out, sorted(held)) for out in details["cards"])
    if fact.code.endswith("_regrouping") and "melds" in details and fact.code != "could_eat_regrouping":
        assert all(is_meld(meld) and meld <= view.hand | {details["out"]} for meld in details["melds"])
    if fact.code in ("highest_free", "highest_spare"):
        rac = ByTheBook(view).rac
        waited = {out for out in view.unseen - tied_cards(view).keys() if cas_for(out, sorted(rac))}
        assert all(cas_for(out, sorted(rac - {details["card"]})) for out in waited)
    if fact.code.startswith("third_eat"):
        assert view.table.rules.den_three == (fact.code == "third_eat")
        assert len(view.table.eaten_by(view.clock.after(view.seat))) == 2
    if fact.code in ("fits_eaten", "tied"):
        steps = {"below": 1, "across": 2, "above": -1}[details["who"]]
        assert details["eaten"] in view.table.eaten_by((view.seat + steps) % view.clock.players)
    if fact.code == "fits_eaten":
        assert view.phase is not Phase.LAY  # Then the phỏm would come down after the learner's own.
    if fact.code == "in_meld":
        assert details["card"] in details["meld"] <= view.hand and is_meld(details["meld"])
    if fact.code == "not_laid":
        assert all(is_meld(meld) and meld <= view.hand for meld in details["melds"])
    if fact.code == "fits_eaten" and view.table.rules.false_eat == "refuse":
        held = [details["meld"] - {details["eaten"]} in cas for cas in housings(view)]
        assert any(held) and all(held) == details["sure"]
    if fact.code == "passed":
        assert any(
            each.card == details["clue"] and each.seat == view.seat and not each.eaten for each in view.table.discards
        )
        assert all(is_meld(ca | {details["clue"]}) for ca in details["cas"])
    rules = view.table.rules
    if fact.code == "waits_for_a_tai":
        assert rules.tai and not rules.fixed_turns
    if fact.code in ("eat_adds_a_turn", "extra_turn"):
        assert not rules.fixed_turns
    if fact.code in ("eat_bears_den", "passes_den_on", "eater_bears_den"):
        assert view.clock.chot and rules.den_chot
    if fact.code == "fits_laid":
        assert rules.send_to_own or details["meld"] not in view.table.melds_of(view.seat)
    if fact.code.startswith("threw_"):
        assert details["clue"] in view.table.thrown_by(view.clock.after(view.seat))


@pytest.mark.coach
@pytest.mark.slow
def test_every_worse_option_gets_a_short_reason_with_true_facts(tongue):
    codes, lengths = set(), []
    for view in views(60):
        pricing, book = price(ENGINE, view, samples=512), ByTheBook(view)
        for option in (option for option in pricing.options if not pricing.equals_best(option)):
            reason = against(pricing, option.moves)
            assert reason.theme in THEMES and explanations.retry_text(reason)
            for fact in (*reason.facts, *reason.higher, *reason.aside):
                hold_against_the_cards(fact, view)
                codes.add(fact.code)
            if reason.principle and reason.principle is not READING and not reason.says("can_send"):
                assert book.fault(reason.principle, reason.moves) < book.fault(reason.principle, option.moves)
            if reason.waived:
                assert book.faults(option.moves) < book.faults(reason.moves)
            for fact in (each for each in (*reason.facts, *reason.aside) if each.code in ("heavier", "sheds")):
                better, worse = (points(loose_in(view.after_all(each))) for each in (reason.moves, option.moves))
                assert fact.details["points"] == worse - better > 0
            text = explanations.reason_text(reason)
            assert "%" not in text
            lengths.append(len(text.split()))
    assert len(codes) > 25 and max(lengths) <= 45 and statistics.median(lengths) <= 25


@pytest.mark.coach
@pytest.mark.slow
def test_any_legal_move_that_a_person_plays_can_be_explained():
    """Random play makes false eats, breaks phỏm and lays badly, none of which the coach would offer."""
    codes = set()
    for seed in range(25):
        for decision in decisions([game.view(seed % 2) for game in random_playthrough(seed)]):
            verdict = judge(ENGINE, price(ENGINE, decision.view, samples=256), decision.moves)
            reason = verdict.advice.full_reason()
            assert explanations.reason_text(reason)
            codes.update(fact.code for fact in reason.facts)
    assert {"false_eat", "not_laid", "in_meld"} <= codes


@pytest.mark.coach
@pytest.mark.slow
def test_the_three_hints_lead_to_one_move():
    for view in views(40):
        pricing = price(ENGINE, view, samples=512)
        advice, last = Advice(view, pricing.best.moves, pricing), pricing.best.moves[-1]
        assert hints.think(advice)
        if isinstance(last, Discard):
            (named,) = re.findall(r"Look at (.*?)\.", hints.where_to_look(advice))
            assert show(last.card) in named.split(" and ")
            assert re.search(f"(Throw|discard) {show(last.card)}[.,]", hints.move_and_reason(advice))


@pytest.mark.coach
@pytest.mark.slow
def test_a_wrong_answer_is_explained_without_the_right_one():
    hands, stock, moves = EQUAL_OUTS
    puzzle = posed(f"{{ask: best-discard, record: {{hands: {hands}, stock: {stock}, moves: [{moves}]}}}}")
    objections = [(each, puzzle.objection(each)) for each in DECK if each in puzzle.view.hand - puzzle.view.eaten]
    assert sum(bool(text) for _, text in objections) >= 5
    assert not any(show(puzzle.solution()) in text for _, text in objections if text)


@pytest.mark.coach
@pytest.mark.slow
def test_hint_json_splits_each_ev_into_parts_and_says_why_the_rest_fall_short(tmp_path):
    hands, stock, _ = EQUAL_OUTS
    record = Record.of_deal(played(hands, stock)).with_moves(move for _, move in played(*EQUAL_OUTS).table.history)
    write_record(tmp_path / "hand.yaml", record)
    best, *others = json_lines(phom("hint", tmp_path / "hand.yaml", "--json"))[0]["options"]
    assert best["why"] == [] and any(option["why"] for option in others)
    for option in (best, *others):
        assert list(option["parts"]) == ["eating", "eaten_now", "eaten_later", "u", "others_u", "mom", "places"]
        assert sum(option["parts"].values()) == pytest.approx(option["ev"], abs=1e-9)
        assert option["parts"]["eaten_now"] == pytest.approx(-2 * option["eaten"], abs=0.001)
        assert bool(option["why"]) == (best["ev"] - option["ev"] > max(option["ci"], 0.1))
        chips = [each["chips"] for each in option["why"]]
        assert chips == sorted(chips) and all(each["text"] for each in option["why"])
        assert chips == pytest.approx(
            [option["parts"][each["part"]] - best["parts"][each["part"]] for each in option["why"]]
        )


@pytest.mark.parametrize(
    ("stock", "tai", "eats"),
    [(3, True, 1), (2, True, 2), (1, True, 3), (4, True, 4), (3, False, None)],
)
def test_how_many_eats_give_the_seat_that_just_discarded_another_turn(stock, tai, eats):
    laid = tuple(range(stock + 1, 5))[: max(0, 4 - stock)]
    clock = Clock(
        4, HouseRules(tai=tai), stock, stock, seat=1, phase=Phase.TAKE, laying_turns=tuple(seat % 4 for seat in laid)
    )
    assert eats_for_another_turn(clock, 0) == eats


def test_a_card_that_one_eaten_card_must_have_cannot_serve_another():
    hands = [
        "9s 9d 8h 8d 8s 6c Ah 3h 5d Kc",
        "10s Js 8c 2h 2d 4s 6h Qd Ks",
        "7c 9c Kd 2s 3d 4h 5s Jh Qc",
        "Ad As 2c 3s 4d 5h 6d 7h Kh",
    ]
    stock = "Ac 3c 4c 5c 6s 7d 7s 9h 10h 10d 10c Jd Jc Qh Qs"
    view = played(hands, stock, "9s, eat, 8c, eat, Kd, draw, Kh, draw").view()
    assert tied_cards(view) == {card("9c"): card("8c"), card("10s"): card("9s"), card("Js"): card("9s")}
    assert where_to_send(card("9d"), view).code == "fits_unseen"


@pytest.mark.parametrize(("third", "caveat"), [("4c", False), ("9c", True)])
def test_advice_to_keep_a_card_for_sending_says_so_if_a_phom_is_still_needed(third, caveat):
    hands = [f"Qh Qs 4s 4d {third} 6s Ah 2d 8h Kc", "Qd Qc 8c 2h 3d 5s 6h 10d Ks"]
    view = played(hands, "Ac 3c 5c 7s 7d 9h 10h", "Qh, eat, Ks, draw").view()
    said = explanations.facts_text([where_to_send(card("Qs"), view)])
    assert "Q♠ to send there" in said and ("once you have a phỏm" in said) == caveat
