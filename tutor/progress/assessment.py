"""What one reviewed hand tells about its player: the chips given away, and the principles kept and broken."""

from typing import NamedTuple


class Keeping(NamedTuple):
    """How often a principle came up, how often it was kept, and the chips that breaking it cost."""

    came_up: int = 0
    kept: int = 0
    cost: float = 0.0

    def plus(self, other: "Keeping") -> "Keeping":
        return Keeping(self.came_up + other.came_up, self.kept + other.kept, self.cost + other.cost)


class Assessment(NamedTuple):
    """One hand. ``share`` is the part of its decisions that were made unaided, and ``cost`` is what those gave away."""

    cost: float
    share: float
    principles: dict[str, Keeping]
    chips: int | None = None
    """The hand's result, if it is known."""
    play: float = 0.0
    """What the moves that were played cost, with or without help. The rest of the result is luck."""
