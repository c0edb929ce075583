"""What several test files share."""

import json
import os
import random
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tutor.api import read_cards as cards
from tutor.coach.engine.loader import Engine
from tutor.coach.players import bots
from tutor.course.index import entry_for
from tutor.course.library import Library
from tutor.course.position import Question
from tutor.course.reading import read_content
from tutor.course.registry import pose
from tutor.files.hands.records import Record
from tutor.files.hands.seat_records import SeatRecord
from tutor.files.hands.sittings import Sitting
from tutor.files.yaml.reader import parse_yaml
from tutor.files.yaml.shapes import load
from tutor.notation.card_reader import read_row
from tutor.notation.move_reader import read_move
from tutor.progress.learner import Learner
from tutor.progress.settings import Settings
from tutor.progress.store.database import Store, saved_store
from tutor.progress.unfinished import PRACTICE
from tutor.rules.cards import DECK, KING
from tutor.rules.clock import Phase
from tutor.rules.game import Game
from tutor.rules.house import HouseRules, Prices
from tutor.rules.moves import DeclareU, Discard, Eat
from tutor.session.blocks import Para
from tutor.session.controls import Wait
from tutor.session.dialog import Dialog
from tutor.session.learn.course_map import take_lesson
from tutor.session.practice.match import practise
from tutor.session.prompts import Leave
from tutor.session.replies import Typed
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import length, plain
from tutor.ui.lines.front import _listing
from tutor.ui.lines.speech import in_words, speak
from tutor.ui.pages.writing import write_page
from tutor.ui.screen.screen import sheet_for
from tutor.ui.screen.state import PromptState

ENGINE = Engine()

IN_USE = [ENGINE]
"""The engine of the test that is running. Only one marked ``coach`` has a working one."""
ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
PHOM = [os.environ["SMOKE_PHOM"]] if "SMOKE_PHOM" in os.environ else [sys.executable, "-m", "tutor"]
"""The program under test. CI also runs the smoke test on another installation."""

RECORD = """\
phom: 1
learner: 1
hands:
  - Ah 2h 3h Jh 5d 9d Kd 2s Js 4c
  - 9h 10h Qh 2d 6d 7d 4s 8c Kc
stock: Jc 8d 3c 5s Qd 7h Ac
moves:
  - discard Jh
  - eat
"""
TO_LAYING = "Jh, eat, Kc, draw, Kd, draw, 8c, draw, 9d, draw, 4s, draw, Qd, draw"
"""Moves of ``RECORD`` up to the learner's laying turn."""

FOUR = """\
learner: 1
hands:
  - Kc Jh 3d 9s 4c 4d 4s Ah 7d 8d
  - 9h 10h 2c 2s 5s 7s Kd Qs 8c
  - Kh As 10d 9c 10c 3h 5h 6c 7h
  - Qd Jc 5c 6h 6s 3c 3s 8h Js
stock: Ad 2h 4h 6d 2d 9d Qh 7c Ac 5d Ks Jd 8s 10s Qc
"""
FOUR_TO_CHOT = (
    "Kc, draw, Kd, draw, Kh, draw, Qd, draw, Jh, eat, 8c, eat, As, draw, Jc, draw, 3d, draw, Qs, draw, 10d, draw, "
    "5c, draw, 9s, draw"
)
FOUR_TO_OFFER = f"{FOUR_TO_CHOT}, 7s, eat, 6c, eat, Js, draw, lay 5d 6d 7d 8d 9d, lay 4c 4d 4s, Jd"
FOUR_TO_END = (
    f"{FOUR_TO_OFFER}, draw, lay 10h Jh Qh, Ks, draw, lay 8c 9c 10c, lay 7h 7s 7c, 10s, draw, lay 6h 6s 6c, send 4h, Qc"
)


def saved_learner():
    return Learner(saved_store())


def unsaved_learner():
    return Learner(Store())


def card(text):
    (only,) = cards(text)
    return only


def question(yaml):
    return load(Question, parse_yaml(yaml))


def posed(yaml):
    return pose(question(yaml), ENGINE)


def played(hands, stock, moves="", **rules):
    """The game after these moves, which commas part."""
    game = Game.deal(map(read_row, hands), read_row(stock), HouseRules(**rules))
    for text in filter(str.strip, moves.split(",")):
        game = game.play(read_move(text, game.view()))
    return game


def crowded_deck(rng, width):
    """A few neighbouring ranks come first, so that phỏm overlap and eats are common."""
    lowest = rng.randint(1, KING + 1 - width)
    return sorted(DECK, key=lambda card: rng.random() + 0.8 * (card.rank not in range(lowest, lowest + width)))


NEWER_RULES = {
    "fixed_turns": True,
    "late_chot": True,
    "den_feeder": True,
    "send_to_own": False,
    "lay_all": True,
    "chips.chot_step": 3,
    "chips.ga": 2,
    "den_three": False,
}


def random_game(seed):
    """A deal for any number of players, under any house rules."""
    rng = random.Random(seed)
    rules = HouseRules(
        tai=rng.random() < 0.7,
        u_khan=rng.random() < 0.5,
        false_eat=rng.choice(["refuse", "refuse", "refuse", "penalize"]),
        den_chot=rng.random() < 0.4,
        chips=rng.choice([Prices(), Prices(eat=(1, 1, 2), chot=3, places=(2, 3, 5), mom=7, u=6, u_tron=13)]),
    )
    house = random.Random(f"house {seed}")
    for key, value in NEWER_RULES.items():
        rules = rules.with_rule(key, value) if house.random() < 0.3 else rules
    players = rng.randint(2, 4)
    deck = crowded_deck(rng, rng.choice((3 * players + 1, 13)))
    used = 13 * players
    return Game.from_deck(rng.sample(deck[:used], used), players, rules, pot=house.randrange(9))


def random_playthrough(seed):
    """Every state of a hand of random legal moves, which lean to eating, laying and sending."""
    rng, games = random.Random(seed), [random_game(seed)]
    while not games[-1].outcome:
        moves = games[-1].legal_moves()
        eager = 0.3 if games[-1].table.rules.false_eat == "penalize" else 9
        weights = [
            {Discard: 1, DeclareU: 4, Eat: eager}.get(type(move), 3 if str(move) == "draw" else 20) for move in moves
        ]
        games.append(games[-1].play(rng.choices(moves, weights)[0]))
    return games


def keen_playthrough(seed):
    """Every state of a hand in which all lay and eat well, from a deck so crowded that ù is common."""
    rng, dealt = random.Random(seed), random_game(seed)
    deck = crowded_deck(rng, 7)[: 13 * dealt.players]
    games = [Game.from_deck(rng.sample(deck, len(deck)), dealt.players, dealt.table.rules, dealt.table.pot_at_deal)]
    while not games[-1].outcome:
        view = games[-1].view()
        by_laying = view.can_u and view.phase is Phase.LAY and rng.random() < 0.5
        for move in view.best_finish.placings[:1] if by_laying else bots.normal(view):
            games.append(games[-1].play(move))
    return games


def any_playthrough(seed):
    return (keen_playthrough if seed % 5 < 2 else random_playthrough)(seed)


def damaged(content, rng):
    """As disks and copies do it. Most of a small store is empty space, so flips aim at bytes that are in use."""
    data, sort = bytearray(content), rng.choice(["flip"] * 4 + ["flips", "zeros", "noise", "cut"])
    place = rng.randrange(len(data))
    if sort in ("flip", "flips"):
        for place in rng.sample([at for at, byte in enumerate(data) if byte], 1 if sort == "flip" else 8):
            data[place] ^= 1 << rng.randrange(8)
    elif sort == "cut":
        del data[max(place, 1) :]
    else:
        size = rng.choice((64, 512, 4096))
        start = place // size * size
        size = min(size, len(data) - start)
        data[start : start + size] = bytes(size) if sort == "zeros" else rng.randbytes(size)
    return bytes(data)


def phom(*arguments, typed="", **options):
    """The real program, in a process of its own."""
    done = subprocess.run(
        [*PHOM, *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8", timeout=120, **options
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def lines_on(sheet):
    """Every line of a sheet, what must be scrolled to included."""
    panes = (sheet.page, sheet.listed, sheet.details, sheet.moves, sheet.coach)
    return [*sheet.title, *(line for pane in panes for line in pane.picture), *sheet.question, *sheet.buttons]


def text_of(prompt):
    """All that a roomy window shows of a prompt."""
    return "\n".join(map(plain, lines_on(sheet_for(PromptState(prompt), Looks(), 110, 60))))


def assert_fits(state, width=80, height=24, looks=Looks(), scrolling=False):  # noqa: B008
    sheet = sheet_for(state, looks, width, height)
    shown = "\n".join(map(plain, lines_on(sheet)))
    assert (
        sheet.rows + len(sheet.question) + len(sheet.buttons) < height
        and max(map(length, lines_on(sheet))) <= width - 2
    ), shown
    assert scrolling or not sheet.overflows, shown


def assert_speakable(prompt):
    """A card that has lost its value on the way would be left as a symbol, and on the screen with no colour."""
    said = [*speak((*prompt.page.blocks, *prompt.notes)), *_listing(prompt.control), in_words(prompt.question)]
    assert not re.search("[♥♦♠♣★☆█]", "".join(said)), said


class Typist:
    """A front end that gives these replies, or what a function says, and keeps every prompt. A string is typed."""

    scripted = has_clock = False

    def __init__(self, lines):
        self.next = lines if callable(lines) else lambda prompt, queue=iter(lines): next(queue, None)  # noqa: B008
        self.prompts, self.last_words = [], []

    def ask(self, prompt):
        self.prompts.append(prompt)
        reply = "" if isinstance(prompt.control, Wait) else self.next(prompt)
        if reply is None:
            raise Leave
        return Typed(reply) if isinstance(reply, str) else reply

    def follow(self, settings):
        self.settings = settings

    def busy(self, text, done=None):
        pass

    def farewell(self, blocks):
        self.last_words += blocks

    @property
    def notes(self):
        """All that was said under the table."""
        under = [block for prompt in self.prompts for block in (*prompt.page.after, *prompt.notes)]
        return [block.text for block in under if isinstance(block, Para)]

    @property
    def screens(self):
        return "\n".join(map(text_of, self.prompts))


SHIPPED = Library()


def sit(lines, work, learner=None, settings=None, library=SHIPPED, scripted=False):
    """Runs a session until it ends or the lines run out, and returns its dialog."""
    dialog = Dialog(
        Typist(lines),
        learner or unsaved_learner(),
        settings or Settings(think_again=False),
        library,
        IN_USE[0],
        write_page,
    )
    dialog.front.scripted = scripted
    try:
        work(dialog)
    except Leave:
        pass
    finally:
        dialog.close()
    return dialog


def practising(sitting):
    """The work of a practice session, for ``sit``."""

    def work(dialog):
        with closing(dialog.learner.unfinished.new_slot(PRACTICE)) as slot:
            practise(dialog, sitting, slot, take_lesson)

    return work


def record_of(moves, deal=RECORD):
    return load(Record, parse_yaml(deal.split("moves:")[0] + f"moves: [{moves}]"))


def from_one_seat(games, seat, **more):
    """A played hand as the record that one of its seats could write."""
    table, moves = games[-1].table, []
    for before, (mover, move) in zip(games, table.history, strict=False):
        moves.append(f"draw {before.stock[0]}" if (mover, str(move)) == (seat, "draw") else str(move))
    hand = tuple(sorted(games[0].hands[seat]))
    record = SeatRecord(
        rules=table.rules, pot=table.pot_at_deal, players=games[0].players, learner=seat, hand=hand, **more
    )
    return record.with_moves(moves)


def one_hand(moves, deal=RECORD, **options):
    """The work of playing on from these moves, for ``sit``."""
    return practising(Sitting(record=record_of(moves, deal), hands=1, **options))


def own_lesson(folder, text):
    """A lesson with this text, and the work of taking it."""
    (folder / "lesson.yaml").write_text(text, encoding="utf-8")
    entry = entry_for(read_content(folder / "lesson.yaml"), folder / "lesson.yaml")
    return entry, lambda dialog: take_lesson(dialog, entry)


def one_step(folder, step):
    """The work of a lesson that has only this step."""
    return own_lesson(folder, f"lesson: a\ntitle: a\nsteps: [{{id: a, {step}}}]")[1]


def kept_moves(dialog):
    return [move.text for move in kept_hand(dialog.learner).record.moves]


def kept_hand(learner):
    return learner.unfinished.latest_free(PRACTICE)[1]


def at_prompt(*arguments, lines=0):
    """The real program, left waiting at a prompt after this many lines of ``!``, and what it has printed."""
    process = subprocess.Popen([*PHOM, *map(str, arguments)], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    process.stdin.write(b"!\n" * lines)
    process.stdin.flush()
    seen = b""
    while seen.count(b"\n> ") <= lines:
        more = process.stdout.read1()
        assert more, seen
        seen += more
    return process, seen.decode()
