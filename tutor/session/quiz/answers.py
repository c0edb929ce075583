"""How each form of answer is asked for, and how a reply becomes an answer."""

from dataclasses import replace
from typing import Any

from tutor.course import forms
from tutor.notation.card_reader import Row, read_row
from tutor.notation.choices import says_none
from tutor.rules.cards import Card, Cards
from tutor.session.blocks import Page
from tutor.session.controls import Button, Choose, Control, Pick, Write
from tutor.session.picking import PickOne, PickPairs, PickPlayers, PickSome
from tutor.session.replies import Chosen, Picked, Response, Typed
from tutor.text.language import t
from tutor.text.phrases import NAMES


def control_for(form: forms.Form[Any], page: Page, marked: Row = ()) -> Control:
    """The control that asks for an answer of this form, about the cards on this page."""
    hand = page.table.hand.cards if page.table and page.table.hand else ()
    match form:
        case forms.SomeCards(pool, fewest) if pool or hand:
            return PickSome(items=pool or hand, marked=marked, fewest=fewest)
        case forms.Pairs(pool) if pool or hand:
            return PickPairs(items=pool or hand, marked=marked)
        case forms.OneCard(pool) if pool or hand:
            return PickOne(items=pool or hand, named=bool(pool), thrown=form.thrown)
        case forms.Choice(options):
            return Choose(tuple(Button(form.show(option), option) for option in options))
        case forms.Listed(options, numbered):
            labels = [str(option) for option in options]
            how = "" if numbered else t("ui.lines.among", cards=labels)
            return Choose(tuple(map(Button, labels, range(len(labels)))), listed=not how, how_to_type=how)
        case forms.Seats(players, ordered):
            return PickPlayers(items=NAMES[:players], ordered=ordered)
    return Write()


def answer_in(reply: Response, form: forms.Form[Any], control: Control) -> Any:
    """Turns a reply into an answer. If cards are both marked and typed, the answer has all of them."""
    shown = control.items if isinstance(form, forms.CardForm) and isinstance(control, Pick) else ()
    match reply:
        case Chosen(value):
            return value
        case Picked(cards):
            return _of_cards(cards, form)
        case Typed(text, marked) if marked and not says_none(text):
            return _of_cards((*marked, *read_row(text, shown)), form)
    return (replace(form, shown=shown) if isinstance(form, forms.CardForm) else form).read(reply.text)


def _of_cards(cards: Row, form: forms.Form[Any]) -> Any:
    if isinstance(form, forms.OneCard):
        return cards[-1]
    return form.paired(cards) if cards and isinstance(form, forms.Pairs) else frozenset(cards)


def cards_not_shown(answer: object, control: Control) -> Cards:
    """The cards of an answer that are not among those to pick from."""
    cards = answer if isinstance(answer, frozenset) else [answer]
    shown = control.items if isinstance(control, Pick) else cards
    return frozenset(card for card in cards if isinstance(card, Card) and card not in shown)


def worth_keeping(answer: object, solution: object) -> Row:
    """The cards to leave marked for the next try: the whole answer if it was right but incomplete, else none."""
    if not (isinstance(answer, frozenset) and isinstance(solution, frozenset) and answer < solution):
        return ()
    return tuple(card for each in answer for card in (sorted(each) if isinstance(each, frozenset) else [each]))
