"""``phom hint``"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.cli.hand_files import open_hand
from tutor.cli.reporting import report
from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice, why_worse
from tutor.coach.players.bots import QUICK_BOTS
from tutor.coach.search.pricing import DEFAULT_SAMPLES, Option, Pricing, price
from tutor.files.faults import bad_file
from tutor.files.hands.snapshots import Snapshot
from tutor.files.storage.disk import naming
from tutor.rules.clock import Phase
from tutor.rules.view import View
from tutor.session.blocks import Block
from tutor.session.review.advice import advice_blocks
from tutor.session.table.positions import headed_page
from tutor.text.explanations import finding_text
from tutor.text.language import t
from tutor.ui.terminal import Terminal

_DIGITS = 4


@dataclass(frozen=True)
class Hinted:
    """The advice for the seat to move in one record."""

    advice: Advice
    names: tuple[str, ...] = ()

    def data(self) -> dict[str, object]:
        advice = self.advice
        data: dict[str, object] = {"seat": advice.view.seat, "moves": list(map(str, advice.moves))}
        if advice.pricing:
            data["options"] = [_option_data(option, advice.pricing) for option in advice.pricing.options]
        return data

    def page(self) -> list[Block]:
        return [*headed_page(self.advice.view, self.names).blocks, *advice_blocks(self.advice)]


def _option_data(option: Option, pricing: Pricing) -> dict[str, object]:
    parts, best = _rounded_parts(option), _rounded_parts(pricing.best)
    shortfall = None if pricing.equals_best(option) else why_worse(pricing, option)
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


def _to_move(terminal: Terminal, path: Path) -> tuple[View, tuple[str, ...]]:
    """The view of the seat that a file leaves to move, and the players' names if it has them."""
    with naming(path):
        hand = open_hand(terminal, path)
        view = hand.view() if isinstance(hand, Snapshot) else hand.replay()[-1].view()
        if view.phase is Phase.OVER:
            raise bad_file("hand_over")
        if view.seat != view.clock.seat:
            raise bad_file("not_learners_turn", seat=view.clock.seat)
    return view, hand.names


def run(
    terminal: Terminal, engine: Engine, paths: Sequence[Path], bot: str, seed: int, samples: int | None, as_json: bool
) -> int:
    """Prints the advice for each record."""

    def answer(path: Path) -> Hinted:
        view, names = _to_move(terminal, path)
        if bot in QUICK_BOTS:
            return Hinted(Advice(view, QUICK_BOTS[bot](view, seed)), names)
        with terminal.spinner() as spin:
            pricing = price(
                engine,
                view,
                seed,
                samples or DEFAULT_SAMPLES,
                tick=lambda: spin(t("session.thinking" if engine.at_hand else "session.compiling")),
            )
        return Hinted(Advice(view, pricing.best.moves, pricing), names)

    return report(terminal, paths, answer, as_json)
