"""A review as the learner steps through it: each decision on the table as it was then."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tutor.coach.review import Verdict
from tutor.files.hands.record_files import AnyRecord
from tutor.rules.cards import NO_CARDS
from tutor.rules.clock import Phase
from tutor.rules.game import Game
from tutor.rules.moves import Discard, Eat
from tutor.rules.seen_game import AnyGame
from tutor.session.blocks import Page, Para
from tutor.session.controls import Browse, Button, Choose, Moment
from tutor.session.dialog import FIGURES_WORDS, Dialog
from tutor.session.documents import Document, Section
from tutor.session.prompts import Prompt
from tutor.session.review.saving import Saving
from tutor.session.review.verdicts import cost_text, forgotten_text
from tutor.session.table.numbers import chips_lost, likely_cards, priced_moves
from tutor.session.table.positions import house_rule_blocks
from tutor.session.table.showdown import showdown
from tutor.session.table.views import names_round, seat_page, seats_from
from tutor.session.taking_along import page_button, save_page
from tutor.text.explanations import reason_text
from tutor.text.language import signed, t
from tutor.text.phrases import capital, joined, moves_text, place_text


class _Wish(NamedTuple):
    """An action that the learner chose in a review, and the index of the decision that was in view."""

    what: Literal["again", "hands", "figures", "done", "puzzle", "which_puzzle", "guided", "page"]
    at: int = 0


def show_review(dialog: Dialog, record: AnyRecord, seat: int, verdicts: Sequence[Verdict]) -> Iterator[Verdict]:
    """Shows the review until the learner is done. Yields each decision that they ask to try again."""
    review = _Review(record, seat, record.replay(), verdicts)
    prompt = Prompt(t("review.title"), Page((review.summary,)), t("review.question") if verdicts else "")
    if forgotten := forgotten_text(record, seat):
        prompt = replace(prompt, notes=(Para(forgotten, "hint"),))
    at = max(range(len(verdicts)), key=lambda index: verdicts[index].cost, default=0)
    saving = Saving(dialog.library, record, seat)
    while True:
        wish: _Wish = dialog.choose(prompt, review.browse(at), onward=_done())
        if wish.what == "which_puzzle":
            wish = _which_puzzle(dialog, verdicts, at)
        if wish.what == "done":
            return
        at, prompt = wish.at, replace(prompt, notes=())
        if wish.what == "again":
            yield verdicts[at]
        elif wish.what == "hands":
            review = replace(review, open_hands=not review.open_hands)
        elif wish.what == "page":
            save_page(dialog, lambda: review_document([(record, seat, verdicts)]), "review")
        elif wish.what == "figures":
            review = replace(review, figures=not review.figures)
        else:
            said = saving.puzzle(verdicts[at]) if wish.what == "puzzle" else saving.guided_hand()
            prompt = replace(prompt, notes=(said,))


def review_document(hands: Sequence[tuple[AnyRecord, int, Sequence[Verdict]]]) -> Document:
    """The review of each record from its seat, decision by decision, with the figures folded away."""
    parts: list[Section] = []
    for record, seat, verdicts in hands:
        review = _Review(record, seat, record.replay(), verdicts, figures=True)
        notes = [Para(text, "hint")] if (text := forgotten_text(record, seat)) else []
        steps = map(_on_paper, review.browse(0).moments)
        opening = (review.summary, *house_rule_blocks(review.games[0].table.rules), *notes)
        parts.append(Section("", (*opening, *steps), "new_sheet" if parts else "plain"))
    return Document(t("pages.titled", title=t("review.title")), tuple(parts))


def _on_paper(moment: Moment) -> Section:
    figures = tuple(each for each in (moment.options, moment.lost, moment.likely) if each)
    folded = [Section(t("pages.figures"), figures, "folded")] if figures else []
    reason = [replace(moment.reason, tone="strong")] if moment.reason else []
    return Section(moment.headline, (*replace(moment.page, log=None).blocks, *reason, *folded), "box")


def _which_puzzle(dialog: Dialog, verdicts: Sequence[Verdict], at: int) -> _Wish:
    """Asks which decision to save as a puzzle. The line mode needs this, as it has no current decision."""
    buttons = tuple(Button(_headline(verdict, False), _Wish("puzzle", index)) for index, verdict in enumerate(verdicts))
    prompt = Prompt(t("review.title"), question=t("review.which_puzzle"))
    return dialog.choose(prompt, Choose(buttons, min(at, len(buttons) - 1), listed=True))


def _guided(at: int) -> Button[_Wish]:
    return Button(t("review.save_hand"), _Wish("guided", at), ("guided", "ván mẫu"))


def _keeping(at: int) -> tuple[Button[_Wish], ...]:
    return _guided(at), page_button(_Wish("page", at))


def _figures(at: int) -> Button[_Wish]:
    return Button(t("ui.button.figures"), _Wish("figures", at), FIGURES_WORDS)


def _done() -> Button[_Wish]:
    return Button(t("review.done"), _Wish("done"), ("done",))


@dataclass(frozen=True)
class _Review:
    record: AnyRecord
    seat: int
    games: Sequence[AnyGame]
    verdicts: Sequence[Verdict]
    open_hands: bool = False
    figures: bool = False
    """Whether the coach's numbers are shown beside each reason."""

    @property
    def summary(self) -> Para:
        outcome = self.games[-1].outcome
        cost = cost_text(self.verdicts, outcome.chips[self.seat] if outcome else None)
        return Para(joined(result_text(self.games[-1], self.seat), cost), "strong")

    def browse(self, at: int) -> Browse:
        moments = list(map(self._moment, range(len(self.verdicts))))
        choices = [*(Button(moment.headline, _Wish("again", index)) for index, moment in enumerate(moments)), _done()]
        choices += self._hands(at) if moments else []
        choices += [Button(t("review.save_puzzle"), _Wish("which_puzzle", at), ("puzzle", "câu đố"))] if moments else []
        choices += [_guided(at), *([_figures(at)] if moments else []), page_button(_Wish("page", at))]
        last = self.games[-1]
        if (over := last.table.clock.phase is Phase.OVER) or not moments:
            names = names_round(self.seat, last.players, self.record.names)
            page = showdown(last, self.seat, names=names) if over else seat_page(last.view(self.seat), names=names)
            moments.append(Moment(t("review.end"), page, (_done(), *_keeping(len(moments)))))
        else:
            moments[-1] = replace(moments[-1], buttons=(*moments[-1].buttons, *_keeping(len(moments) - 1)))
        return Browse(tuple(moments), Choose(tuple(choices), at, listed=True), result_text(last, self.seat) or "")

    def _hands(self, at: int) -> list[Button[_Wish]]:
        """The button that shows or hides the other players' cards; no button if the record does not have them."""
        label = t("review.hide_hands" if self.open_hands else "review.all_hands")
        return [Button(label, _Wish("hands", at), ("hands",))] if isinstance(self.games[0], Game) else []

    def _moment(self, index: int) -> Moment:
        verdict = self.verdicts[index]
        aided = self.seat == self.record.learner and verdict.decision.start + 1 in self.record.aided
        return Moment(
            headline=_headline(verdict, aided),
            page=self._page(verdict.decision.start),
            buttons=(
                Button(t("review.try_again"), _Wish("again", index)),
                _figures(index),
                *self._hands(index),
                Button(t("review.save_puzzle"), _Wish("puzzle", index)),
                _done(),
            ),
            cost=verdict.cost,
            reason=_reason(verdict),
            options=priced_moves(verdict.advice, verdict.played) if self.figures else None,
            lost=chips_lost(verdict) if self.figures else None,
            likely=likely_cards(verdict, self.record.names) if self.figures else None,
        )

    def _page(self, start: int) -> Page:
        game = self.games[start]
        view = game.view(self.seat)
        drawn = view.drawn_since(self.games[max(start - 1, 0)].view(self.seat))
        page = seat_page(view, drawn=drawn, names=self.record.names)
        assert page.table and page.log
        players = [
            replace(player, held=tuple(sorted((game.hand_of(seat) or NO_CARDS) - set(player.eaten))))
            if self.open_hands and seat != self.seat
            else player
            for seat, player in zip(seats_from(self.seat, game.players), page.table.players, strict=True)
        ]
        return replace(page, table=replace(page.table, players=tuple(players)), log=replace(page.log, news=()))


def result_text(game: AnyGame, seat: int) -> str | None:
    """How the hand ended for this seat; None if that is not known."""
    outcome = game.outcome
    if outcome is None:
        return None
    chips = outcome.chips[seat]
    if not outcome.standings:
        return t("review.went_u" if outcome.winner == seat else "review.ended", chips=chips)
    if outcome.standings[seat].mom:
        return t("review.all_mom" if outcome.winner == seat else "review.were_mom", chips=chips)
    return t("review.came", place=place_text(outcome.ranking.index(seat), game.players), chips=chips)


def _reason(verdict: Verdict) -> Para:
    """What was wrong with the move, or what was right about it."""
    return Para(t("review.equal") if verdict.grade == "equal" else reason_text(verdict.advice.reason))


def _headline(verdict: Verdict, aided: bool) -> str:
    decision = verdict.decision
    cost = signed(-verdict.cost, 1) if verdict.cost else None
    grade = joined(t(f"coach.grade.{verdict.grade}"), cost, t("review.aided") if aided else None)
    eaten = decision.view.table.offer if decision.moves == (Eat(),) else None
    move = t("play.eat", card=eaten) if eaten else capital(moves_text(decision.moves[-1:]))
    clock, last = decision.view.clock, decision.moves[-1]
    if isinstance(last, Discard) and clock.chot_can_be_eaten:
        move = t("ui.button.discard_chot", cards=last.card)
    key = "review.laying_line" if decision.view.phase is Phase.LAY else "review.line"
    return t(key, stock=decision.view.clock.stock, move=move, grade=grade)
