"""The coach's numbers for some options, side by side."""

from collections.abc import Sequence

from tutor.coach.search.pricing import Option, Pricing
from tutor.rules.moves import Discard
from tutor.session.screen import Grid
from tutor.text.language import decimal, signed, t
from tutor.text.phrases import moves_text


def option_table(pricing: Pricing, options: Sequence[Option], played: Option | None = None) -> Grid:
    def row(option: Option) -> tuple[str, ...]:
        best = option is pricing.best
        tags = ", ".join(
            t(key) for key, held in (("review.yours", option is played), ("coach.grade.best", best)) if held
        )
        chips = signed(option.ev, 1) + (" ± " + decimal(max(option.ci, 0.1), ".1f") if option.ci else "")
        eaten = f"{option.eaten:.0%}" if isinstance(option.moves[-1], Discard) else ""
        return moves_text(option.moves), tags, chips, eaten, f"{option.u:.0%}", f"{option.mom:.0%}"

    header = ("", "", t("play.chips"), t("review.eaten"), t("review.u"), t("review.mom"))
    return Grid(tuple(map(row, options)), header, numbers=(3, 4, 5))
