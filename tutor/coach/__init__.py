"""Bots, beliefs, rollouts, hints and reviews. Everything here starts from one seat's view."""

from typing import Literal, get_args

BotName = Literal["easy", "normal", "hard", "coach"]
BOT_NAMES: tuple[str, ...] = get_args(BotName)
