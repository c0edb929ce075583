"""``phom hint``"""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.arguments import Json, Records, Seed, bot_names, whole
from tutor.cli.hand_files import open_hand
from tutor.cli.reporting import Shown, report
from tutor.coach.explain.advice import Advice
from tutor.coach.explain.findings import ShortReason
from tutor.coach.players.bots import QUICK_BOTS
from tutor.coach.search.pricing import DEFAULT_SAMPLES, Option, Pricing, price
from tutor.files.faults import bad_file
from tutor.files.hands.snapshots import Snapshot
from tutor.files.storage.disk import naming
from tutor.rules.clock import Phase
from tutor.rules.view import View
from tutor.session.table.numbers import advice_note
from tutor.session.table.positions import headed_page
from tutor.text.explanations import finding_text, reason_text
from tutor.text.hints import waiting_text
from tutor.ui.terminal import Terminal

_DIGITS = 4


def hint(
    terminal: Terminal,
    records: Records,
    bot: Annotated[str | None, bot_names("--bot")] = None,
    seed: Seed = None,
    samples: Annotated[int | None, whole("--samples", 1, 10_000_000)] = None,
    figures: Annotated[bool, typer.Option("--figures")] = False,
    json: Json = False,
) -> int:
    def answer(path: Path) -> Shown:
        (view, names), engine, pricing = _to_move(terminal, path), terminal.engine, None
        if bot in QUICK_BOTS:
            moves = QUICK_BOTS[bot](view, seed or 0)
        else:
            with terminal.spinner() as spin:
                pricing = price(
                    engine, view, seed or 0, samples or DEFAULT_SAMPLES, tick=lambda: spin(waiting_text(engine))
                )
            moves = pricing.best.moves
        advice = Advice(view, moves, pricing)
        if not json:
            note = advice_note(advice)
            return [*headed_page(view, names).blocks, note, *(note.figures if figures else ())]
        return {"seat": view.seat, "moves": list(map(str, moves)), **(_coach_data(advice, pricing) if pricing else {})}

    return report(terminal, records, answer, json)


def reason_data(reason: ShortReason) -> dict[str, object]:
    """A short reason, for ``--json``."""
    return {
        "text": reason_text(reason),
        "principle": reason.principle and reason.principle.id,
        "against": reason.against and list(map(str, reason.against)),
    }


def _coach_data(advice: Advice, pricing: Pricing) -> dict[str, object]:
    options = [_option_data(option, pricing) for option in pricing.options]
    return {"reason": reason_data(advice.reason), "options": options}


def _option_data(option: Option, pricing: Pricing) -> dict[str, object]:
    from tutor.coach.explain.shortfall import findings  # It loads numpy, which only the coach brings.

    parts, best = _rounded_parts(option), _rounded_parts(pricing.best)
    return {
        "moves": list(map(str, option.moves)),
        **{key: round(getattr(option, key), _DIGITS) for key in ("ev", "ci", "eaten", "u", "mom")},
        "parts": parts,
        "why": [
            {"part": each.part, "chips": round(parts[each.part] - best[each.part], _DIGITS), "text": finding_text(each)}
            for each in ([] if pricing.equals_best(option) else findings(pricing, option))
        ],
    }


def _rounded_parts(option: Option) -> dict[str, float]:
    """Rounds the move's chips for each cause, and adjusts the largest so that they add up to the rounded ``ev``."""
    parts = {name: round(chips, _DIGITS) + 0.0 for name, chips in option.parts._asdict().items()}
    largest = max(parts, key=lambda name: abs(parts[name]))
    parts[largest] = round(parts[largest] + round(option.ev, _DIGITS) - sum(parts.values()), _DIGITS)
    return parts


def _to_move(terminal: Terminal, path: Path) -> tuple[View, tuple[str, ...]]:
    """Opens a hand file. Returns the ``View`` of the player whose turn it is, and any players' names in the file."""
    with naming(path):
        hand = open_hand(terminal, path)
        view = hand.view() if isinstance(hand, Snapshot) else hand.replay()[-1].view()
        if view.phase is Phase.OVER:
            raise bad_file("hand_over")
        if view.seat != view.clock.seat:
            raise bad_file("not_learners_turn", seat=view.clock.seat)
        if not view.is_remembered:
            raise bad_file("hangs_on_forgotten")
    return view, hand.names
