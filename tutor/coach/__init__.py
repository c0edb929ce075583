"""The bots, and the coach that gives hints and reviews. All of them use only what one player can see."""

from typing import Literal, get_args

BotName = Literal["easy", "normal", "hard", "playbook", "expert", "coach"]
BOT_NAMES: tuple[str, ...] = get_args(BotName)


def bot_names(bots: str | None, players: int) -> list[str]:
    """One bot name per opponent, cửa dưới first, from a list such as "easy,hard". A short list is repeated."""
    names = [name.strip() for name in (bots or "normal").split(",")]
    return [names[place % len(names)] for place in range(players - 1)]
