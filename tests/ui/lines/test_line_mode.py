"""What a hand sounds like, line by line."""

import pytest
from support import FOUR, FOUR_TO_END, FOUR_TO_OFFER, phom


def test_each_turn_is_told_once_and_in_order():
    lines = phom("practice", "--seed", 6, "--hands", 1, "--bots", "normal", typed="draw\n!\n" * 20).stdout.splitlines()
    turns = [line for line in lines if ", discarded " in line]
    movers = [turn.split()[0] for turn in turns]
    order = ["You", "Hoa", "Minh", "Lan"] * 6
    assert len(set(turns)) == len(turns) >= 14 and movers == order[order.index(movers[0]) :][: len(movers)]


def test_the_line_mode_says_what_the_table_shows(tmp_path):
    (tmp_path / "hand.yaml").write_text(f"{FOUR}moves: [{FOUR_TO_OFFER}]")
    said = phom("practice", "--from", tmp_path / "hand.yaml").stdout
    for words in (
        "Hoa ate the chốt 7 of spades",
        "(thrown by ",
        "; phỏm 4 of diamonds, 4 of spades, 4 of clubs; chips -1",
        "On offer: jack of diamonds, a chốt",
        "cạ: 2 of spades, 2 of clubs; the rest: ace of diamonds",
    ):
        assert words in said


@pytest.mark.coach
@pytest.mark.slow
def test_a_review_tells_the_showdown_each_decision_and_on_request_all_hands(tmp_path):
    (tmp_path / "hand.yaml").write_text(f"{FOUR}moves: [{FOUR_TO_END}]")
    before, _, after = phom("review", tmp_path / "hand.yaml", typed="%\nhands\n").stdout.partition("> hands")
    assert "Pick a safe chốt" in before.partition("> %")[0] and "may hold" not in before.partition("> %")[0]
    for words in (
        "Lan won on points.",
        "5. Nọc 4; Discard 7 of spades, a chốt; blunder",
        "places -",
        "What Hoa may hold",
    ):
        assert words in before
    assert (
        "in the hand 2 of hearts, 3 of hearts, 5 of hearts, 6 of clubs" in after
        and "6 of clubs, 7 of hearts, 7 of clubs" not in before
    )
    assert "5. Nọc 4; Discard 7 of spades" in after
