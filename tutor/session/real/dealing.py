"""Asking how a real hand was dealt: who played, who opened, the gà and the learner's cards."""

from tutor.files.hands.seat_records import SeatRecord
from tutor.notation.card_reader import Row
from tutor.notation.folding import fold
from tutor.notation.name_reader import OWN_WORDS
from tutor.rules.clock import HAND_SIZE
from tutor.rules.house import DEFAULT_RULES, HouseRules
from tutor.session.controls import Button, Choose
from tutor.session.dialog import Dialog
from tutor.session.evening.company import ask_company, ask_pot
from tutor.session.interview import Interview
from tutor.session.prompts import Prompt
from tutor.session.real.asking import ask_cards
from tutor.text.language import t

_OPENED = ("đi đầu", "đi trước", "opened")


def ask_deal(dialog: Dialog, rules: HouseRules, earlier: SeatRecord | None = None, known_hand: Row = ()) -> SeatRecord:
    """Asks for the players and the learner's cards. Given an ``earlier`` deal, it asks again for only the last card.

    It does not ask for a ``known_hand`` that has the right number of cards.
    """
    title = t("real.entering")

    def questions(interview: Interview) -> SeatRecord:
        names, known = ask_company(interview, title, rules)
        own = tuple(word for word in OWN_WORDS if fold(word) not in map(fold, names))
        buttons = tuple(
            Button(name, chair, (*(() if chair else own), *(f"{name} {opened}" for opened in _OPENED)))
            for chair, name in enumerate(names)
        )
        opener = interview.choose(Prompt(title, question=t("real.opener")), Choose(buttons))
        pot, count = ask_pot(interview, Prompt(title), rules, known), HAND_SIZE + (opener == 0)

        def question(held: int) -> str:
            return t("real.dealt_more" if held else "real.dealt", count=count - held)

        hand = known_hand if len(known_hand) == count else ask_cards(interview, title, question, count)
        return SeatRecord(
            rules=None if rules == DEFAULT_RULES else rules,
            pot=pot,
            names=(*names[opener:], *names[:opener]),
            players=len(names),
            learner=-opener % len(names),
            hand=hand,
        )

    answers: list[object] = []
    if earlier:
        seat = earlier.learner
        answers = [(*earlier.names[seat:], *earlier.names[:seat]), -seat % earlier.players]
        answers += [*([earlier.pot] if rules.chips.ga else []), *((card,) for card in earlier.hand[:-1])]
    return Interview(dialog, answers).run(questions)
