"""The fullest tables, in windows of every size."""

from dataclasses import replace

import pytest
from support import (
    FOUR,
    FOUR_TO_OFFER,
    assert_fits,
    assert_speakable,
    one_hand,
    practising,
    random_playthrough,
    sit,
)

from tutor.coach.engine.loader import Engine
from tutor.files.hands.records import Record
from tutor.files.hands.sittings import Sitting
from tutor.session.blocks import Para
from tutor.ui.drawing.looks import Looks
from tutor.ui.screen.state import PromptState

OTHER_WINDOWS = [
    (80, 24, "none"),
    (60, 20, "16"),
    (60, 20, "none"),
    (140, 40, "256"),
    (160, 48, "none"),
    (118, 24, "256"),
    (50, 16, "256"),
]


@pytest.fixture
def fullest(tongue, monkeypatch):
    """The prompts of the last turns of the longest four-handed hands, with hints, help and a refusal."""
    monkeypatch.setattr(Engine, "at_hand", False)
    hands = sorted((games for games in map(random_playthrough, range(150)) if games[0].players == 4), key=len)[-4:]
    prompts = []
    for games in hands:
        for game in games[-7:]:
            moves = (move for _, move in game.table.history)
            so_far = replace(Record.of_deal(games[0]), learner=game.seat).with_moves(moves)
            prompts += sit(
                ["?", "?", "?", "help", "đền", "lay Ah 5s 9d"], practising(Sitting(record=so_far))
            ).front.prompts
    return prompts


@pytest.mark.coach
@pytest.mark.slow
def test_the_fullest_screens_fit_and_small_windows_never_overflow(fullest):
    for number, prompt in enumerate(fullest):
        state = PromptState(prompt)
        assert_speakable(prompt)
        assert_fits(state)
        width, height, depth = OTHER_WINDOWS[number % len(OTHER_WINDOWS)]
        scrolls = height < 20 or (height < 40 and width != 80 and bool(prompt.notes))
        assert_fits(state, width, height, Looks(depth=depth), scrolling=scrolls)


@pytest.mark.coach
def test_the_longest_reason_fits_under_a_full_table(tongue):
    (prompt,) = sit([], one_hand(f"{FOUR_TO_OFFER}, draw", FOUR)).front.prompts
    assert_fits(PromptState(replace(prompt, notes=(Para("word " * 130),))))
