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
from tutor.session.blocks import Block, Para
from tutor.session.review.numbers import priced_moves
from tutor.session.table.positions import headed_page
from tutor.text import hints
from tutor.text.findings import finding_text
from tutor.text.language import t
from tutor.ui.terminal import Terminal

_OPTIONS_SHOWN = 5
_DIGITS = 4


@dataclass(frozen=True)
class Hinted:
    """The advice for the seat to move in one record."""

    advice: Advice

    def data(self) -> dict[str, object]:
        advice = self.advice
        data: dict[str, object] = {"seat": advice.view.seat, "moves": list(map(str, advice.moves))}
        if advice.pricing:
            data["options"] = [_option_data(option, advice.pricing) for option in advice.pricing.options]
        return data

    def page(self) -> list[Block]:
        pricing = self.advice.pricing
        numbers = [priced_moves(pricing, pricing.options[:_OPTIONS_SHOWN])] if pricing else []
        return [*headed_page(self.advice.view).blocks, Para(hints.move_and_reason(self.advice), "hint"), *numbers]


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
    """Prints the advice for each record."""

    def answer(path: Path) -> Hinted:
        view = read_record(path)[1][-1].view()
        if view.phase is Phase.OVER:
            raise BadFile([Fault(because("hand_over"))], str(path))
        if bot in QUICK_BOTS:
            return Hinted(Advice(view, QUICK_BOTS[bot](view, seed)))
        with terminal.spinner() as spin:
            pricing = price(
                engine,
                view,
                seed,
                samples or DEFAULT_SAMPLES,
                tick=lambda: spin(t("session.thinking" if engine.at_hand else "session.compiling")),
            )
        return Hinted(Advice(view, pricing.best.moves, pricing))

    return report(terminal, paths, answer, as_json)
