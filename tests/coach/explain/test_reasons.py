"""The coach's reasons, held against the cards."""

import random
import re
from itertools import product

import pytest
from support import ENGINE, FOUR, FOUR_TO_CHOT, card, json_lines, phom, played, posed, random_playthrough, record_of

from tutor.coach.explain import reads
from tutor.coach.explain.advice import Advice, why_worse
from tutor.coach.explain.shortfall import shortfall as shortfall_between
from tutor.coach.explain.table_facts import eats_for_another_turn, where_to_send
from tutor.coach.explain.ties import tied_cards
from tutor.coach.options import as_listed, choices
from tutor.coach.players import bots
from tutor.coach.review import decisions
from tutor.coach.search.pricing import price
from tutor.course.themes import THEMES
from tutor.files.hands.record_files import write_record
from tutor.files.hands.records import Record
from tutor.rules.cards import DECK
from tutor.rules.clock import Clock, Phase
from tutor.rules.game import Game
from tutor.rules.house import HouseRules
from tutor.rules.melds import is_ca, is_meld
from tutor.rules.moves import Discard, Draw, Eat
from tutor.text import explanations, hints
from tutor.text.language import show, t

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


@pytest.mark.coach
def test_the_reason_to_keep_a_card_names_what_it_lets_you_eat_and_who_throws_that():
    pricing = price(ENGINE, played(*KEEP_THE_JACK).view())
    shortfall = why_worse(pricing, throwing(pricing, "Jh"))
    (eating,) = (explanations.finding_text(each) for each in shortfall.losses if each.part == "eating")
    assert "10♥ J♥" in eating and "9♥ or Q♥" in eating and "cửa trên" in eating


@pytest.mark.coach
def test_between_cas_with_as_few_outs_the_reason_says_which_will_come_and_what_it_costs():
    pricing = price(ENGINE, played(*EQUAL_OUTS).view())
    text = explanations.shortfall_text(why_worse(pricing, throwing(pricing, "Jc")))
    assert "wait for J♠" in text and "throws J♠ more often" in text and "With J♦ face up" in text
    assert "Against that" in text


@pytest.mark.coach
def test_a_read_names_the_pass_that_tells():
    hands = ["7h 7s Ah 3d 5c 9d Jc Kd 2s Qs", "2h 4d 6c 8c 10s Qh Kc As 3s"]
    view = played(hands, "Jd 4c 5h 6d 8h 9s 10c", "7h, draw, Kc, draw").view()
    strength, read = reads.why_safer(card("7s"), price(ENGINE, view, samples=8000).playouts)
    assert (read.code, read.details["clue"], strength > 0.025) == ("passed", card("7h"), True)


@pytest.mark.coach
def test_a_card_whose_only_ca_is_tied_to_an_eaten_card_is_called_safe():
    hands = ["10c 10h 10d Jc 9d 9h 2s 4h 6d Kd", "8c 9c 2h 4d 6s Qh Kc As 3s"]
    view = played(hands, "Qd 7d 5h 6h 8h 5s 3c", "10c, eat, Kc, draw, Kd, draw, 7d, draw").view()
    said = explanations.facts_text(reads.risk_of(card("9d"), 0, price(ENGINE, view, samples=64).playouts))
    assert said == "Whoever ate 10♣ must hold 9♣. So nobody can eat 9♦."


@pytest.mark.coach
def test_a_safe_card_is_advised_as_safe_and_not_as_a_warning():
    view = played(["Kh Kd Ks Qs 2c 3c 4c 7h 9d 5s", "9h 10h Qh 2d 6d 7d 4s 8c Kc"], "Jc 8d 3d 6s Qd 5h Ac").view()
    assert "None of your rác is safer than Q♠" in hints.move_and_reason(Advice(view, (Discard(card("Qs")),)))


@pytest.mark.coach
def test_where_the_eater_of_a_chot_pays_den_that_is_the_reason_against_eating():
    view = record_of(f"{FOUR_TO_CHOT}, 7s", f"rules: {{den_chot: true}}\n{FOUR}").replay()[-1].view()
    pricing = price(ENGINE, view, samples=4000)
    shortfall = shortfall_between(pricing.playouts, pricing.of((Draw(),)), pricing.of((Eat(),)))
    (told,) = (explanations.finding_text(each) for each in shortfall.losses if each.part == "others_u")
    assert told.startswith("Đền chốt") and "last to eat a chốt" in told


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
    if fact.code in (
        "threats",
        "free_threats",
        "fewer_threats",
        "threats_but",
        "one_threat",
        "safe",
        "safe_by_ties",
        "too_heavy",
    ):
        live = cas_for(details["card"], unseen)
        if fact.code not in ("threats", "safe") and view.table.rules.false_eat == "refuse":
            tied = {each for cas in zip(*housings(view), strict=True) for each in set.intersection(*cas)}
            live = [ca for ca in live if not ca & tied]
        assert len(live) == details.get("count", 0) and all(ca in live for ca in details.get("cas", ()))
    if fact.code in ("gives_up", "gives_up_regrouping", "gives_up_and_regrouping"):
        assert details["cards"] <= view.unseen and all(is_ca(ca) and ca <= view.hand for ca in details["cas"])
        assert all(any(is_meld(ca | {out}) for ca in details["cas"]) for out in details["cards"])
    if fact.code == "fits_eaten" and view.table.rules.false_eat == "refuse":
        held = [details["meld"] - {details["eaten"]} in cas for cas in housings(view)]
        assert any(held) and all(held) == details["sure"]
    if fact.code == "passed":
        assert any(
            each.card == details["clue"] and each.seat == view.seat and not each.eaten for each in view.table.discards
        )
        assert all(is_meld(ca | {details["clue"]}) for ca in details["cas"])
    rules = view.table.rules
    if fact.code in ("eat_gives_tai", "only_by_tai"):
        assert rules.tai and not rules.fixed_turns
    if fact.code in ("eat_adds_a_turn", "shifts_turns", "more_chots", "extra_turn", "extra_turn_later", "lost_turn"):
        assert not rules.fixed_turns
    if fact.code in ("eat_bears_den", "passes_den_on", "eater_bears_den", "chot_feeds_den"):
        assert view.clock.chot and (rules.den_feeder if fact.code == "chot_feeds_den" else rules.den_chot)
    if fact.code == "fits_laid":
        assert rules.send_to_own or details["meld"] not in view.table.melds_of(view.seat)
    if fact.code.startswith("threw_"):
        assert details["clue"] in view.table.thrown_by(view.clock.after(view.seat))


@pytest.mark.coach
@pytest.mark.slow
def test_every_worse_option_gets_its_largest_part_first_with_true_facts_in_words(tongue):
    codes = set()
    for view in views(60):
        pricing = price(ENGINE, view, samples=512)
        for option in (option for option in pricing.options if not pricing.equals_best(option)):
            shortfall = why_worse(pricing, option)
            gaps = {
                name: best - own
                for name, best, own in zip(option.parts._fields, pricing.best.parts, option.parts, strict=True)
            }
            assert shortfall.losses[0].part == max(gaps, key=gaps.get)
            assert shortfall.theme in THEMES and t(f"coach.habit.{shortfall.theme}")
            for finding in (*shortfall.losses, *filter(None, [shortfall.gain])):
                assert "{" not in explanations.finding_text(finding)
                for fact in finding.story.facts:
                    hold_against_the_cards(fact, view)
                    codes.add(fact.code)
            assert explanations.shortfall_text(shortfall) and explanations.shortfall_text_for_a_retry(shortfall)
    assert len(codes) > 35


@pytest.mark.coach
@pytest.mark.slow
def test_any_legal_move_that_a_person_plays_can_be_explained():
    """Random play makes false eats, breaks phỏm and lays badly, none of which the coach would offer."""
    headings = set()
    for seed in range(25):
        games = random_playthrough(seed)
        for decision in decisions([game.view(seed % 2) for game in games]):
            moves = as_listed(decision.view, decision.moves)
            pricing = price(ENGINE, decision.view, samples=64, also=moves)
            if pricing.cost(option := pricing.of(moves)):
                shortfall = why_worse(pricing, option)
                assert explanations.shortfall_text(shortfall) and explanations.shortfall_text_for_a_retry(shortfall)
                headings.add(shortfall.losses[0].story.heading)
    assert {"false_eat", "mom", "points"} <= headings


@pytest.mark.coach
def test_the_three_hints_lead_to_one_move():
    for view in views(40):
        pricing = price(ENGINE, view, samples=512)
        advice, last = Advice(view, pricing.best.moves, pricing), pricing.best.moves[-1]
        assert hints.think(advice)
        if isinstance(last, Discard):
            (named,) = re.findall(r"Look at (.*?)\.", hints.where_to_look(advice))
            assert show(last.card) in named.split(" and ")
            assert f"iscard {show(last.card)}." in hints.move_and_reason(advice)


@pytest.mark.coach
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
