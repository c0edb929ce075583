"""``phom hint``"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.cli.reporting import report
from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice
from tutor.coach.players.bots import QUICK_BOTS
from tutor.coach.search.pricing import DEFAULT_SAMPLES, Option, Pricing, price
from tutor.files.faults import BadFile, Fault
from tutor.files.hands.records import read_record
from tutor.rules.clock import Phase
from tutor.rules.errors import because
from tutor.rules.moves import Moves
from tutor.rules.view import View
from tutor.session.review.options import option_table
from tutor.session.screen import Block, Para
from tutor.session.table.positions import seat_blocks
from tutor.text import hints
from tutor.text.findings import finding_text
from tutor.text.language import t
from tutor.ui.terminal import Terminal

_OPTIONS_SHOWN = 5
_DIGITS = 4


@dataclass(frozen=True)
class Hinted:
    view: View
    moves: Moves
    pricing: Pricing | None = None

    def data(self) -> dict[str, object]:
        data: dict[str, object] = {"seat": self.view.seat, "moves": list(map(str, self.moves))}
        if self.pricing:
            data["options"] = [_option_data(option, self.pricing) for option in self.pricing.options]
        return data

    def page(self) -> list[Block]:
        numbers = [option_table(self.pricing, self.pricing.options[:_OPTIONS_SHOWN])] if self.pricing else []
        return [
            *seat_blocks(self.view),
            Para(hints.move_and_reason(Advice(self.view, self.moves, self.pricing)), "hint"),
            *numbers,
        ]


def _option_data(option: Option, pricing: Pricing) -> dict[str, object]:
    parts, best = _rounded_parts(option), _rounded_parts(pricing.best)
    shortfall = None if pricing.equals_best(option) else pricing.shortfall(option)
    findings = [*shortfall.losses, *filter(None, [shortfall.gain])] if shortfall else []
    return {
        "moves": list(map(str, option.moves)),
        **{key: round(getattr(option, key), _DIGITS) for key in ("ev", "ci", "eaten", "u", "mom")},
        "parts": parts,
        "why": [
            {"part": each.part, "chips": round(parts[each.part] - best[each.part], _DIGITS), "text": finding_text(each)}
            for each in findings
        ],
    }


def _rounded_parts(option: Option) -> dict[str, float]:
    """The largest takes up what rounding leaves over, so that they still add up to the rounded ``ev``."""
    parts = {name: round(chips, _DIGITS) + 0.0 for name, chips in option.parts._asdict().items()}
    largest = max(parts, key=lambda name: abs(parts[name]))
    parts[largest] = round(parts[largest] + round(option.ev, _DIGITS) - sum(parts.values()), _DIGITS)
    return parts


def run(
    terminal: Terminal, engine: Engine, paths: Sequence[Path], bot: str, seed: int, samples: int | None, as_json: bool
) -> int:
    def answer(path: Path) -> Hinted:
        view = read_record(path)[1][-1].view()
        if view.phase is Phase.OVER:
            raise BadFile([Fault(because("hand_over"))], str(path))
        if bot in QUICK_BOTS:
            return Hinted(view, QUICK_BOTS[bot](view, seed))
        with terminal.spinner() as spin:
            pricing = price(
                engine,
                view,
                seed,
                samples or DEFAULT_SAMPLES,
                tick=lambda: spin(t("session.thinking" if engine.at_hand else "session.compiling")),
            )
        return Hinted(view, pricing.best.moves, pricing)

    return report(terminal, paths, answer, as_json)
