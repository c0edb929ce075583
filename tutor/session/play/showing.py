"""How a hand is shown: with its counts or not, and without the words that are not taught yet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from tutor.rules.cards import NO_CARDS, Cards
from tutor.rules.errors import Reason, because
from tutor.rules.rows import rows_as_they_lie
from tutor.rules.view import View
from tutor.session.controls import Choose
from tutor.session.felt import Spot
from tutor.session.picking import PickDiscard
from tutor.session.prompts import Prompt
from tutor.session.table.views import latest_news, real_page, seat_page, status
from tutor.text.language import t


@dataclass(frozen=True)
class Showing:
    """How a hand is displayed. ``labels`` marks cạ, phỏm and chốt; ``real`` hides the counts."""

    labels: bool
    real: bool
    untaught: Collection[str]

    @property
    def names_chot(self) -> bool:
        """Whether the button that discards a chốt says so."""
        return self.labels and not self.real and "chot" not in self.untaught

    def prompt(self, title: str, view: View, drawn: Cards, names: Sequence[str]) -> Prompt:
        """The title and the page for this view."""
        page = (real_page if self.real else seat_page)(view, self.labels, drawn, names)
        progress = [] if self.real or self.untaught else status(view.table, view.seat, self.labels)
        if page.table and "chot" in self.untaught:
            page = replace(page, table=replace(page.table, offer_is_chot=False))
        if page.table and "chuyen-bai" in self.untaught:
            players = tuple(replace(player, due_first=False) for player in page.table.players)
            page = replace(page, table=replace(page.table, players=players))
        elif page.table and page.log:
            page = replace(page, log=replace(page.log, news=latest_news(page.log, page.table, view)))
        return Prompt(" · ".join([title, *progress]) if progress else title, page)

    def reworded(self, why: Reason, view: View) -> Reason:
        """Rewords a “wrong time to lay” refusal to point at the row of discards, as players at a real table do."""
        if not view.table.rules.plays_tai:  # With no tái the rows may mislead.
            return why
        if why.code == "lay_eaten_first":
            return because("row_is_full", why.rule, why=why)
        if why.code == "not_laying":
            return because("row_too_short", why.rule, count=len(rows_as_they_lie(view.table).by_seat[view.seat]))
        return why


def without(prompt: Prompt, untaught: Collection[str]) -> Prompt:
    """A copy of the prompt without the labels and buttons that use these terms. Their moves can still be typed."""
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
            control = Choose(control.buttons[:1])
            prompt = replace(prompt, question=prompt.question and t("play.draw_question"))
    return replace(prompt, page=replace(prompt.page, table=felt), control=control)
