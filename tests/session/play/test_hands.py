"""Hands against bots, through a front end that types."""

from contextlib import suppress
from dataclasses import replace

import pytest
from support import (
    ENGINE,
    FOUR,
    FOUR_TO_CHOT,
    RECORD,
    TO_LAYING,
    any_playthrough,
    kept_hand,
    kept_moves,
    one_hand,
    practising,
    record_of,
    sit,
)

from tutor.coach.advisor import Advisor
from tutor.coach.engine.loader import Engine
from tutor.coach.players import bots
from tutor.coach.search.pricing import quick_best
from tutor.files.hands.records import Record
from tutor.files.hands.sittings import Sitting
from tutor.files.yaml.reader import parse_yaml
from tutor.files.yaml.shapes import load
from tutor.progress.settings import Settings
from tutor.rules.clock import Phase
from tutor.rules.house import DEFAULT_RULES
from tutor.rules.match import Match
from tutor.rules.melds import melds_in
from tutor.rules.moves import DeclareU
from tutor.session.play.hand import HandPlay
from tutor.session.play.turn import turn_control
from tutor.session.practice.match import new_deal
from tutor.session.prompts import Leave
from tutor.session.table.views import seat_page
from tutor.text import hints
from tutor.text.language import t


def test_a_refused_move_is_explained_and_changes_nothing():
    dialog = sit(["10h", "lay 9h 10h Jh", "draw", "u", "As"], one_hand("Jh, eat"))
    assert [note.split(":")[0] for note in dialog.front.notes] == [
        "10♥ is bound",
        "It is too early",
        "A card has already been taken this turn, and a turn takes only one.",
        "That is not ù yet",
        "A♠ is not in the hand.",
    ]
    assert kept_moves(dialog) == ["discard Jh", "eat"]


def test_undo_goes_back_to_the_learners_last_decision_and_marks_it_aided():
    dialog = sit(["Kc", "undo"], one_hand("Jh, eat"))
    assert kept_moves(dialog) == ["discard Jh", "eat"]
    assert kept_hand(dialog.learner).record.aided == (3,)


def test_with_help_off_there_are_no_labels_hints_or_undo():
    dialog = sit(["?", "undo"], one_hand("Jh, eat", help=False))
    assert dialog.front.notes == [t("session.no_hint"), t("session.no_undo")]
    assert "cạ" not in dialog.front.screens and "bound" not in dialog.front.screens


def test_a_laying_turn_is_a_draft_that_is_saved_and_can_be_taken_back():
    learner = sit(["lay 6d 7d 8d", "lay 9h 10h Jh"], one_hand(TO_LAYING, help=False)).learner
    dialog = sit(["undo"], practising(kept_hand(learner)), learner)
    assert kept_moves(dialog)[-2:] == ["draw", "lay 6d 7d 8d"]


def test_the_third_hint_fills_in_the_best_finish():
    dialog = sit(["?", "?", "?"], one_hand(TO_LAYING))
    *lays, last = dialog.advisor.advice(record_of(TO_LAYING).replay()[-1].view()).moves
    assert len(lays) == 2 and kept_moves(dialog)[-2:] == list(map(str, lays))
    assert dialog.front.prompts[-1].control.start == last.card


def test_discarding_past_an_u_asks_first():
    deal = replace(
        record_of(""),
        learner=0,
        hands=load(Record, parse_yaml(RECORD.replace("Jh 5d 9d Kd 2s Js 4c", "5d 5h 5c 9s 10s Js Kd"))).hands,
    )
    dialog = sit(["Kd", "yes", "ù", ""], practising(Sitting(record=deal, hands=1)))
    assert t("play.past_u") in dialog.front.notes
    assert dialog.learner.hands.tallies()["u"] == 1


@pytest.mark.parametrize("think_again", [True, False])
@pytest.mark.coach
def test_a_blunder_gets_think_again_unless_it_is_turned_off(think_again):
    dialog = sit(["draw"], one_hand("Jh"), settings=Settings(think_again=think_again))
    assert (dialog.front.prompts[-1].question == t("play.think_again", move="draw")) == think_again


@pytest.mark.coach
def test_while_the_kernel_compiles_hints_come_from_expert_and_say_so(monkeypatch):
    monkeypatch.setattr(Engine, "at_hand", False)
    assert t("play.stand_in.compiling") in sit(["?", "?", "?"], one_hand("Jh")).front.notes[-1]


def test_the_winner_opens_the_next_hand_and_the_score_runs(monkeypatch):
    monkeypatch.setattr(Engine, "at_hand", False)
    sitting = Sitting(record=new_deal(3, 5, "easy", DEFAULT_RULES))
    dialog = sit(lambda prompt: "q" if prompt.title.startswith("Hand 2") else "!", practising(sitting))
    first, second = dialog.learner.hands.last(), kept_hand(dialog.learner)
    outcome = first.replay()[-1].outcome
    assert second.record.learner == (first.learner - outcome.winner) % 3
    assert second.totals[0] == outcome.chips[first.learner] and sum(second.totals) == 0


def test_every_move_is_saved_as_it_happens():
    saved = []

    def work(dialog):
        play = HandPlay(dialog, Sitting(record=record_of("Jh, eat")), "")
        play.on_save = saved.append
        play.play()

    sit(["Kc"], work)
    assert [len(each.record.moves) for each in saved] == [2, 3, 4, 5]


def test_each_seat_can_have_its_own_bot(monkeypatch):
    asked = {}

    def spy(advisor, name, view, seed):
        asked[view.seat] = name
        return bots.normal(view)

    monkeypatch.setattr(Advisor, "bot_moves", spy)
    monkeypatch.setattr(Engine, "at_hand", False)
    deal = new_deal(4, 5, "easy,hard,expert", DEFAULT_RULES, Match((0,) * 4, opener=2))
    sit(lambda prompt: "!", practising(Sitting(record=deal, hands=1)))
    assert asked == {3: "easy", 0: "hard", 1: "expert"}


@pytest.mark.coach
@pytest.mark.slow
def test_the_coach_as_an_opponent_plays_the_coachs_moves_and_not_its_stand_ins():
    differences = 0
    for seed in range(3):
        deal = new_deal(2, seed, "coach", DEFAULT_RULES, Match((0, 0), opener=1))
        play = HandPlay(sit([], lambda dialog: None), Sitting(record=deal), "")
        while not play.game.outcome:
            view = play.game.view()
            if view.seat == 1:
                play.apply(bots.normal(view))
                continue
            play.bot_plays()
            moves = tuple(move for _, move in play.game.table.history[len(view.table.history) :])
            assert moves == quick_best(ENGINE, view, seed)
            differences += moves != bots.expert(view)
    assert differences


def test_the_ga_carries_from_hand_to_hand_of_a_practice_run(monkeypatch):
    monkeypatch.setattr(Engine, "at_hand", False)
    deal = new_deal(4, 3, "normal", DEFAULT_RULES.with_rule("chips.ga", 1))
    dialog = sit(lambda prompt: "!", practising(Sitting(record=deal, hands=4)))
    games = [hand.record.replay() for hand in reversed(dialog.learner.hands.latest(4))]
    pots = [each[0].pot for each in games]
    assert pots == [0, *(each[-1].pot for each in games[:-1])] and any(pots) and "gà" in dialog.front.screens


def test_a_hint_to_go_u_lights_that_button():
    hands = load(Record, parse_yaml(RECORD.replace("Jh 5d 9d Kd 2s Js 4c", "5d 5h 5c 9s 10s Js Kd"))).hands
    deal = replace(record_of(""), learner=0, hands=hands)
    before, *_, after = sit(["?"], practising(Sitting(record=deal, hands=1))).front.prompts
    assert after.control.u_first and not before.control.u_first


def test_hints_on_a_tai_name_no_phom_that_is_down_already():
    views = [game.view() for seed in range(60) for game in any_playthrough(seed) if not game.outcome]
    tais = [view for view in views if view.phase is Phase.LAY and view.has_laid and not melds_in(view.hand)]
    advisor = sit([], lambda dialog: None).advisor
    said = " ".join(hint(advisor.advice(view)) for view in tais for hint in (hints.think, hints.where_to_look))
    assert t("coach.think.send") in said
    assert t("coach.think.lay") not in said and "to lay" not in said


def test_a_hint_says_what_an_out_is_only_the_first_time():
    def twice(dialog):
        for _ in range(2):
            with suppress(Leave):
                one_hand("Kc, draw", FOUR.replace("Kd Qs 8c", "Kd Ks 8c").replace("Ks Jd", "Qs Jd"))(dialog)

    first, second = (note for note in sit(["?", "q", "?", "q"], twice).front.notes if "fewest outs" in note)
    assert t("playbook.how.out") in first and t("playbook.how.out") not in second


def test_a_card_that_ones_own_eat_moves_is_told():
    dialog = sit(["eat"], one_hand(f"{FOUR_TO_CHOT}, 7s", FOUR.replace("learner: 1", "learner: 2")))
    assert "10♦ from" in " ".join(dialog.front.prompts[-1].page.log.news)


def test_advice_to_go_u_lights_that_button_on_a_laying_turn_too():
    view = record_of(TO_LAYING).replay()[-1].view()
    assert turn_control(view, seat_page(view).table, True, DeclareU())[1].u_first
