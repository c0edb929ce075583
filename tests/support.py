"""What several test files share."""

import json
import os
import random
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tutor.api import read_cards as cards
from tutor.coach.engine.loader import Engine
from tutor.course.library import Library
from tutor.course.position import Question
from tutor.course.registry import pose
from tutor.files.yaml.reader import parse_yaml
from tutor.files.yaml.shapes import load
from tutor.notation.card_reader import read_row
from tutor.notation.move_reader import read_move
from tutor.progress.learner import unsaved_learner
from tutor.progress.settings import Settings
from tutor.progress.unfinished import PRACTICE
from tutor.rules.cards import DECK, KING
from tutor.rules.game import Game
from tutor.rules.house import HouseRules, Prices
from tutor.rules.moves import DeclareU, Discard, Eat
from tutor.session.dialog import Dialog
from tutor.session.play.practice import practise
from tutor.session.screen import Leave, Wait
from tutor.ui.layout import layout
from tutor.ui.looks import Looks
from tutor.ui.selection import Selection

ENGINE = Engine()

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
    players = rng.randint(2, 4)
    deck = crowded_deck(rng, rng.choice((3 * players + 1, 13)))
    used = 13 * players
    return Game.from_deck(rng.sample(deck[:used], used), players, rules)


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


def phom(*arguments, typed="", **options):
    """The real program, in a process of its own."""
    done = subprocess.run(
        [*PHOM, *map(str, arguments)], input=typed, capture_output=True, encoding="utf-8", timeout=120, **options
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def screen_of(prompt, width=80, height=24):
    return [line.plain for line in layout(Selection(prompt), Looks(width - 2), height)]


class Typist:
    """A front end that types the given lines, or what a function says, and keeps every prompt."""

    def __init__(self, lines):
        self.next = lines if callable(lines) else lambda prompt, queue=iter(lines): next(queue, None)  # noqa: B008
        self.prompts, self.last_words = [], []

    def ask(self, prompt):
        self.prompts.append(prompt)
        line = "" if isinstance(prompt.control, Wait) else self.next(prompt)
        if line is None:
            raise Leave
        return line

    def busy(self, text, done=None):
        pass

    def farewell(self, blocks):
        self.last_words += blocks

    @property
    def notes(self):
        return [note.text for prompt in self.prompts for note in prompt.notes]

    @property
    def screens(self):
        return "\n".join(line for prompt in self.prompts for line in screen_of(prompt, 100, 60))


SHIPPED = Library()


def sit(lines, work, learner=None, settings=None, library=SHIPPED):
    """Runs a session until it ends or the lines run out, and returns its dialog."""
    dialog = Dialog(
        Typist(lines), learner or unsaved_learner(), settings or Settings(think_again=False), library, ENGINE
    )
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
            practise(dialog, sitting, slot)

    return work


def kept_hand(learner):
    return learner.unfinished.latest_free(PRACTICE).sitting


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
