"""Blocks in plain words, a line at a time, for pipes and screen readers."""

import re

from tutor.notation.folding import tidy
from tutor.session.screen import Block, Chart, Grid, Hand, Para
from tutor.text.language import show, t
from tutor.text.phrases import joined, spoken


def in_words(text: str) -> str:
    def stars(match: re.Match[str]) -> str:
        return t("ui.spoken.begun" if match[2] else "ui.spoken.stars", count=match[1].count("★"))

    text = spoken(re.sub(r"([★☆]{3})(▸?) ?", stars, tidy(text)).replace(" · ", "; "))
    return re.sub("[█░]+|✓ ", "", text).replace("✗", t("ui.spoken.not_yet")).replace("−", "-")


def speak(block: Block) -> list[str]:
    match block:
        case Para(text):
            lines = [text]
        case Chart(_, summary):
            lines = [summary]
        case Grid(rows, header):
            lines = [_row(row, header) for row in rows]
        case Hand():
            lines = [_hand(block)]
    return [in_words(line) for line in lines]


def _row(row: tuple[str, ...], header: tuple[str, ...]) -> str:
    names = [re.sub(r", \[.*\]", "", name) for name in header] or [""] * len(row)
    cells = [joined(name, cell.strip()) for name, cell in zip(names[1:], row[1:], strict=True) if cell.strip("█░ ")]
    return f"{row[0].strip()}: {'; '.join(cells)}" if cells else row[0]


def _hand(hand: Hand) -> str:
    groups = [joined(group.label, show(group.cards)) for group in hand.groups]
    marks = {"eaten": hand.eaten, "bound": hand.bound, "drawn": hand.drawn}
    return joined(
        f"{hand.title}: {'; '.join(groups)}.",
        *(t(f"ui.spoken.{key}", cards=cards) for key, cards in marks.items() if cards),
    )
