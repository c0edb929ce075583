"""The review of a hand."""

from dataclasses import replace
from itertools import product

import pytest
from support import (
    FOUR,
    FOUR_TO_END,
    assert_fits,
    assert_speakable,
    one_hand,
    practising,
    record_of,
    sit,
    unsaved_learner,
)

from tutor.files.hands.sittings import Sitting
from tutor.notation.card_reader import read_row
from tutor.rules.house import HouseRules
from tutor.session.replies import Chosen
from tutor.session.review.whole_hand import review_hand
from tutor.session.table.showdown import showdown
from tutor.text.language import t
from tutor.ui.screen.state import TABS, PromptState


@pytest.mark.coach
def test_a_review_counts_the_learners_own_mistakes_once_and_can_replay_from_a_decision():
    learner, blundered = unsaved_learner(), record_of("Jh, draw")
    sit(
        [], lambda dialog: review_hand(dialog, replace(blundered, aided=(2,), prescribed=(2,)), 1, counts=True), learner
    )
    assert learner.mistakes.count_due() == 0
    for _ in range(2):
        dialog = sit(["1", "eat"], lambda dialog: review_hand(dialog, blundered, 1, counts=True), learner)
    assert "blunder" in dialog.front.screens and "Trying again" in dialog.front.screens
    (habit,), hands = learner.hands.habits(), len(learner.hands.reviewed(9))
    assert (habit, hands, learner.mistakes.due().question.ask) == ("an-hay-boc", 1, "eat-or-draw")


@pytest.mark.coach
def test_a_false_eat_is_named_as_such_and_comes_back_as_a_question_on_the_rule():
    cheated = replace(record_of("Kd, eat, Kc"), rules=HouseRules(false_eat="penalize"))
    dialog = sit([], lambda dialog: review_hand(dialog, cheated, 1, counts=True))
    said = " ".join(dialog.front.screens.split())
    assert "that is ăn láo, and you pay đền" in said and "Somebody else goes ù" not in said
    assert (dialog.learner.mistakes.count_due(), dialog.learner.mistakes.due().question.ask) == (1, "eat")
    hinted = sit(["?"], practising(Sitting(record=replace(cheated, moves=cheated.moves[:2]))))
    assert "The eaten K♦ has no phỏm" in hinted.front.notes[-1]


@pytest.mark.coach
def test_a_blunder_made_against_the_hint_is_still_the_learners_mistake():
    lines = iter(["?", "?", "?", "draw"])
    dialog = sit(lambda prompt: next(lines, "!"), one_hand("Jh"))
    assert 2 in dialog.learner.hands.last().aided and "your moves cost" in dialog.front.notes[-1]
    assert list(dialog.learner.hands.habits()) == ["an-hay-boc"]
    assert (dialog.learner.mistakes.count_due(), dialog.learner.mistakes.due().question.ask) == (1, "eat-or-draw")


@pytest.fixture(scope="module")
def steps():
    """A review as it opens, then with its figures, and then with the hands shown too."""
    presses = (lambda control, place=place: Chosen(control.moments[4].buttons[place].value) for place in (1, 2))
    replies = iter([*presses, lambda control: None])
    work = lambda dialog: review_hand(dialog, record_of(FOUR_TO_END, FOUR), 1, counts=False)  # noqa: E731
    return sit(lambda prompt: next(replies)(prompt.control), work).front.prompts


@pytest.mark.coach
def test_each_step_has_the_table_as_it_was_and_the_costliest_comes_first(steps):
    browse = steps[0].control
    moment = browse.moments[browse.choices.start]
    assert "Discard 7♠, a chốt · blunder" in moment.headline and moment.page.table.stock == 4
    thrown = {player.name: player.discards for player in moment.page.table.players}
    assert (thrown["Lan"], thrown["Hoa"]) == (read_row("Kc 3d 9s"), read_row("Kh As 10d"))
    assert browse.moments[-1].cost is None and browse.moments[-1].page.table.players[3].rank == 0


@pytest.mark.coach
def test_a_step_prices_every_option_and_accounts_for_the_whole_cost(steps):
    plain, moment = (prompt.control.moments[4] for prompt in steps[:2])
    assert plain.reason == moment.reason and not (plain.options or plain.lost or plain.likely)
    assert {move.label for move in moment.options.moves} == {
        f"discard {each}" for each in ["K♠", "7♠", "5♠", "2♠", "2♣", "A♦", "9♥", "Q♥"]
    }
    assert sum(chips for _, chips in moment.lost.causes) == pytest.approx(-moment.cost, abs=0.15)
    assert sum(chance for _, chance in moment.likely.chances) == pytest.approx(8)  # Nine cards, one of them face up.


@pytest.mark.coach
def test_hidden_cards_reach_the_front_end_only_on_request(steps):
    hidden, shown = ([player.held for player in prompt.control.moments[4].page.table.players] for prompt in steps[1:])
    assert hidden == [()] * 4 and shown[1] == read_row("2h 3h 5h 6c 7h 7c 9c 10c")
    assert steps[1].control.choices.start == 4


@pytest.mark.coach
def test_every_step_and_tab_fits_and_can_be_spoken(steps):
    for prompt in steps:
        assert_speakable(prompt)
        state = PromptState(prompt)
        for step, tab in product(range(len(prompt.control.moments)), TABS):
            state.cursor, state.tab = step, tab
            long_list = bool(state.moment.options) and len(state.moment.options.moves) > 10
            assert_fits(state, scrolling=(long_list and tab == "options") or prompt is steps[2])
            assert_fits(state, 140, 40, scrolling=long_list)
            assert_fits(state, 60, 20, scrolling=True)


@pytest.mark.coach
@pytest.mark.slow
def test_a_mom_player_is_told_so_and_given_no_place(tongue):
    loser = record_of("Kd, draw, Jc, draw, 8d, draw, 3c, draw, 5s, draw, Qd, draw, lay Ah 2h 3h, 7h, draw, Ac")
    summary = sit([], lambda dialog: review_hand(dialog, loser, 1, counts=False)).front.prompts[0].page.text[0].text
    assert summary.startswith(t("review.were_mom", chips=-4))
    page = showdown(loser.replay()[-1], 1)
    assert t("play.you_are_mom") in page.text[0].text
    assert (page.table.players[0].role, page.table.players[0].badges) == ("", ("móm",))


@pytest.mark.coach
@pytest.mark.slow
def test_after_a_second_try_the_review_is_back_at_that_decision():
    replies = iter([lambda control: Chosen(control.moments[1].buttons[0].value), lambda control: "q"])
    work = lambda dialog: review_hand(dialog, record_of(FOUR_TO_END, FOUR), 1, counts=False)  # noqa: E731
    first, *_, last = sit(lambda prompt: next(replies, lambda control: None)(prompt.control), work).front.prompts
    assert (first.control.choices.start, last.control.choices.start) == (4, 1)
