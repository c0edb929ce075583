"""Keeping words off the screen of a hand until the course has taught them."""

from collections.abc import Collection
from dataclasses import replace

from tutor.rules.cards import NO_CARDS
from tutor.session.controls import Choose
from tutor.session.felt import Spot
from tutor.session.picking import PickDiscard
from tutor.session.prompts import Prompt
from tutor.text.language import t


def without(prompt: Prompt, untaught: Collection[str]) -> Prompt:
    """The prompt with no label or button for these terms. The rules stay as they are, and any move can be typed."""
    felt, control = prompt.page.table, prompt.control
    if not (untaught and felt):
        return prompt
    if "cua-tren" in untaught:
        felt = replace(felt, players=tuple(replace(player, role="") for player in felt.players))
    if "chip" in untaught:
        felt = replace(felt, players=tuple(replace(player, chips=None) for player in felt.players))
    if "troi" in untaught and felt.hand:
        felt = replace(felt, hand=replace(felt.hand, bound=NO_CARDS))
    if "u" in untaught and isinstance(control, PickDiscard):
        control = replace(control, offers_u=False)
    if "an" in untaught:
        felt = replace(felt, offer=None)
        if isinstance(control, Choose) and control.buttons[0].spot is Spot.STOCK:
            control, prompt = Choose(control.buttons[:1]), replace(prompt, question=t("play.draw_question"))
    return replace(prompt, page=replace(prompt.page, table=felt), control=control)
