"""The coach's advice for one decision, as something to show."""

from tutor.coach.explain.advice import Advice
from tutor.session.blocks import Block, Para
from tutor.session.review.numbers import priced_moves
from tutor.text import hints

_OPTIONS_SHOWN = 5


def advice_blocks(advice: Advice) -> list[Block]:
    """The move with its reason, and the best few options side by side."""
    numbers = [priced_moves(advice, most=_OPTIONS_SHOWN)] if advice.pricing else []
    return [Para(hints.move_and_reason(advice), "hint"), *numbers]
