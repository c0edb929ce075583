"""Bots, beliefs, rollouts, hints and reviews. Everything here starts from one seat's view."""

from typing import Literal, get_args

BotName = Literal["easy", "normal", "hard", "expert", "coach"]
BOT_NAMES: tuple[str, ...] = get_args(BotName)


def bot_names(bots: str | None, players: int) -> list[str]:
    """The bot in each other seat, from the cửa dưới round to the cửa trên. A short list is repeated."""
    names = [name.strip() for name in (bots or "normal").split(",")]
    return [names[place % len(names)] for place in range(players - 1)]
