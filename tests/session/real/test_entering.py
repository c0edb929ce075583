"""Entering real hands, as a person would type or click them."""

from itertools import islice

import pytest
from support import (
    ENGINE,
    FOUR,
    FOUR_TO_END,
    any_playthrough,
    assert_fits,
    assert_speakable,
    card,
    from_one_seat,
    record_of,
    sit,
    unsaved_learner,
)

from tutor.coach import advisor
from tutor.coach.search.pricing import price
from tutor.course.registry import pose
from tutor.progress.unfinished import ENTERING
from tutor.rules.cards import Suit, points, spell
from tutor.rules.house import DEFAULT_RULES
from tutor.session.controls import Browse
from tutor.session.real import entering
from tutor.session.real.past import browse_past
from tutor.session.real.snapshot import ask_snapshot
from tutor.ui.screen.state import PromptState

GAMES = record_of(FOUR_TO_END, FOUR).replay()
DEAL = ["Minh, cô Tú, Lan", "lan", "9 10 cơ, 2 8 tép", "2 5 7 Q bích K rô"]
TALK = [
    "K tép",
    "A rô",
    "K",
    "K cơ",
    "đầm rô",
    "J cơ",
    "ăn rồi đánh 8 tép",
    "ăn",
    "A bích",
    "J tép",
    "3 rô",
    "bốc được Q cơ",
    "Q bích",
    "10 rô",
    "5 tép",
    "9 bích",
    "2 rô",
    "7",
    "ăn, đánh 6 tép",
    "ăn",
    "J bích",
    "bốc",
    "5 6 7 8 9 rô",
    "hạ 4 tép rô bích",
    "J rô",
    "K bích",
    "hạ 10 J Q cơ, đánh K bích",
    "8 9 10 tép 7 cơ bích tép",
    "10 bích",
    "bốc, hạ 6 cơ bích tép, gửi 4 cơ",
    "Q tép",
]
SHOWN = ["1", "2 3 5 cơ", "17 điểm"]


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr(advisor, "price", lambda engine, view, seed, precision, tick: price(engine, view, samples=1500))


@pytest.fixture
def unreviewed(monkeypatch):
    monkeypatch.setattr(entering, "review_hand", lambda *arguments, counts: None)


def enter(lines, learner=None, rules=DEFAULT_RULES):
    def work(dialog):
        entering.enter_hand(dialog, rules, resume=bool(dialog.learner.drafts.latest_free(ENTERING)))

    return sit(lines, work, learner)


def moves_in(record):
    return [move.text for move in record.moves]


@pytest.mark.coach
@pytest.mark.slow
def test_a_hand_in_table_talk_is_settled_reviewed_and_its_mistakes_come_back(tongue):
    dialog = enter([*DEAL, *TALK, *SHOWN, "", "1", "!", "", "done"])
    record, learner = dialog.learner.hands.last(), dialog.learner
    assert record.replay()[-1].outcome.payments == GAMES[-1].outcome.payments
    assert (
        any(isinstance(prompt.control, Browse) for prompt in dialog.front.prompts) and "Cô Tú" in dialog.front.screens
    )
    assert learner.hands.habits() and not learner.hands.tallies() and not list(learner.drafts.all(ENTERING))
    due = learner.mistakes.due().question.with_suits([Suit.DIAMONDS, Suit.HEARTS, Suit.CLUBS, Suit.SPADES])
    assert due.record.hand != record.hand and pose(due, ENGINE).view.seat == 1
    for prompt in dialog.front.prompts:
        assert_fits(PromptState(prompt))
        assert_speakable(prompt)
    again = sit(["1", "done"], browse_past, learner)
    assert [isinstance(prompt.control, Browse) for prompt in again.front.prompts] == [False, True, False]
    assert len(learner.hands.reviewed(9)) == 1


def test_every_fact_can_be_undone_and_the_entry_left_and_resumed_after_any(unreviewed):
    learner = unsaved_learner()
    enter([*DEAL, "undo", "K rô"], learner)
    for line in (*TALK, *SHOWN):
        before = learner.drafts.latest_free(ENTERING)[1]
        enter([line], learner)
        after = learner.drafts.latest_free(ENTERING)[1]
        if len(after.entered.moves) <= len(before.entered.moves) + 1 or line == "K cơ":
            enter(["undo"], learner)
            assert learner.drafts.latest_free(ENTERING)[1] == before, line
            enter([line], learner)
    enter([""], learner)
    assert learner.hands.last().replay()[-1].chips == GAMES[-1].chips


def test_a_wrong_fact_is_refused_with_its_cause_and_nothing_is_lost(unreviewed):
    dialog = enter([*DEAL, "9 cơ", "K tép, bốc A rô", "K tép", "bốc", "K tép K cơ", "A rô", "K", "dừng", ""])
    said = " ".join(dialog.front.notes)
    assert all(part in said for part in ("in your own hand", "next player's turn", "name the card", "one card only"))
    assert moves_in(dialog.learner.hands.last()) == ["discard Kc", "draw Ad", "discard Kd"]


@pytest.mark.slow
def test_any_hand_under_any_rules_can_be_entered_to_its_true_payments(unreviewed):
    ends = set()
    caught = (seed for seed in range(20, 200) if any_playthrough(seed)[-1].outcome.end == "false_eat")
    for seed in (*range(20), *islice(caught, 4)):
        games = any_playthrough(seed)
        last, seat = games[-1], seed % games[0].players
        record, outcome = from_one_seat(games, seat), last.outcome
        if outcome.end == "u_khan":
            continue
        lines = [str(last.players), str(-seat % last.players + 1), *[str(record.pot)] * bool(record.rules.chips.ga)]
        lines += [spell(record.hand), *moves_in(record)]
        known = record.replay()[-1]
        if not known.outcome:
            lines += [str(points(last.hands[at])) for at in known.unshown] or [
                outcome.end.replace("false_eat", "ăn láo")
            ]
        entered = enter([*lines, ""], rules=record.rules).learner.hands.last()
        assert entered.replay()[-1].outcome.payments == outcome.payments, seed
        ends.add(outcome.end)
    assert {"points", "u", "false_eat"} <= ends


def test_a_laying_turn_of_anothers_needs_no_typing(unreviewed):
    def click(*labels):
        def reply(prompt):
            state = PromptState(prompt)
            for label in labels[:-1]:
                state.click(label)
            buttons = state.listing.buttons if state.listing else state.buttons
            return state.press(next(button for button in buttons if button.label == labels[-1]))

        return reply

    clicks = [click("Draw"), click("Lay…"), *(click("6", f"6{suit}") for suit in "♥♠♣"), click("Lay 6♥ 6♠ 6♣")]
    clicks += [click("Send…"), click("send 4♥ to 4♦ 4♠ 4♣"), click("Q", "Q♣"), click("Forgotten"), ""]
    script = iter([*DEAL, *TALK[:-2], *clicks])
    dialog = enter(lambda prompt: step(prompt) if callable(step := next(script, None)) else step)
    assert dialog.learner.hands.last().replay()[-1].table == GAMES[-1].table
    assert "depend on the cards left with Lan, Minh and cô Tú" in dialog.front.last_words[0].text


@pytest.mark.coach
def test_a_snapshot_finds_the_opener_and_the_learners_eats_and_answers(tongue):
    hand, rows = spell(GAMES[18].hands[1]), ["Kd (8c)", "Kh", "Kh As", "Qd Jc", "Kc Jh 3d"]
    dialog = sit(["4", hand, *rows, ""], lambda dialog: ask_snapshot(dialog, DEFAULT_RULES))
    assert len(dialog.front.prompts) == 8 and dialog.front.prompts[-1].page.table.hand.eaten == {card("Jh")}
    best = price(ENGINE, GAMES[18].view(), samples=1500).best
    assert dialog.front.last_words[-1].figures[0].moves[0].chips == round(best.ev, 1)
    for prompt in dialog.front.prompts:
        assert_fits(PromptState(prompt))
        assert_speakable(prompt)


def test_moves_are_taken_as_people_retell_them(unreviewed):
    told = [
        "Lan vứt K tép",
        "tôi không ăn, bốc A rô",
        "già",
        "Minh ko ăn, đánh K cơ",
        "Lan đánh Q rô",
        "cô tú: đánh Q rô",
    ]
    told += ["Lan throws 3 rô", "nhầm", "Lan đánh J cơ", "I eat", "mình đánh 8 tép"]
    dialog = enter([*DEAL, *told])
    assert any(note.startswith("The next move belongs to cô Tú") for note in dialog.front.notes)
    assert dialog.learner.drafts.take_latest(ENTERING)[1].entered.replay()[-1].table == GAMES[11].table


@pytest.mark.parametrize(
    "told",
    [
        ["Lan K tép", "bốc A rô rồi đánh K", "Minh bốc rồi vứt K cơ", "Tư đánh ra Q rô"],
        ["K tép", "A rô", "K", "K cơ, cô Tư đánh Q rô", "K cơ", "cô Q rô"],
        ["K tép", "bốc A rô đánh luôn", "à nhầm", "A rô", "K", "K cơ", "Q rô"],
    ],
)
def test_names_may_be_cut_short_and_words_padded(unreviewed, told):
    dialog = enter(["Minh, cô Tư, Lan", "Lan đi trước", *DEAL[2:], *told, "J cơ", "ăn luôn của Lan, đánh 8"])
    assert dialog.learner.drafts.take_latest(ENTERING)[1].entered.replay()[-1].table == GAMES[11].table


def test_a_name_that_is_also_a_rank_adds_no_card_and_one_undo_takes_back_a_whole_line(unreviewed):
    company, turn = ["Minh, cô Tú, dì Ba", "dì ba", *DEAL[2:]], TALK.index("bốc")
    dialog = enter([*company, *TALK[:turn], "bốc, hạ 5 6 7 rô, đánh J rô", "lùi", "bốc", "Ba 4 5 6 rô"])
    moves = moves_in(dialog.learner.drafts.take_latest(ENTERING)[1].entered)
    assert moves[-3:] == ["discard Js", "draw", "lay 4d 5d 6d"]


@pytest.mark.parametrize("told", [["An, đánh K cơ"], ["An", "An K cơ"], ["An, K cơ"]])
def test_a_player_called_an_has_not_eaten(unreviewed, told):
    dialog = enter(["An, cô Tú, Lan", *DEAL[1:], *TALK[:3], *told])
    assert dialog.learner.drafts.take_latest(ENTERING)[1].entered.replay()[-1].table == GAMES[5].table


@pytest.mark.parametrize(("name", "again"), [("An", "An K cơ"), ("Ba", "Ba 5 cơ"), ("Nghi", "Nghi 7 bích")])
def test_a_name_and_a_card_out_of_turn_are_no_eat_and_no_rank(unreviewed, name, again):
    dialog = enter([f"{name}, cô Tú, Lan", *DEAL[1:], *TALK[:3], f"{name} K cơ", again])
    assert "belongs to cô Tú" in dialog.front.notes[-1]
    assert dialog.learner.drafts.take_latest(ENTERING)[1].entered.replay()[-1].table == GAMES[5].table
