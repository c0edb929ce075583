"""How many words the newcomer's path puts on the screen, and how many come before the first move in a hand.

usage: python benchmarks/path_words.py [--show]

A learner who is always right takes the path through the real session. Every sentence counts each time that it comes
onto the screen: the lessons' text, questions, verdicts, the others' moves, payments, titles and the crib. So does a
label on the table or a button, but only once, and not the names of keys. A card is no word. In Vietnamese each
syllable counts as one. The last hand is shuffled, so the path is taken several times.
"""

import re
import statistics
import sys

from tutor.coach.engine.loader import Engine
from tutor.coach.players import bots
from tutor.course import forms
from tutor.course.index import FIRST_CHAPTER
from tutor.course.library import Library
from tutor.progress.learner import Learner
from tutor.progress.settings import Settings
from tutor.progress.store.database import Store
from tutor.session.blocks import Grid, Para
from tutor.session.controls import Choose, Pause, Pick, Wait
from tutor.session.dialog import Dialog
from tutor.session.learn.course_map import take_lesson
from tutor.session.play import turn
from tutor.session.quiz import asking
from tutor.session.replies import Command, Typed
from tutor.text.language import LANGUAGES, speaking
from tutor.ui.pages.writing import write_page
from tutor.ui.screen.state import PromptState

RUNS = 60
WORDS_A_MINUTE, SECONDS_AN_ANSWER = 150, 8
CARD = re.compile(r"(10|[2-9AJQK])?[♥♦♠♣]")


def words_in(text):
    return len(re.findall(r"[^\W_]+(?:['’][^\W_]+)?", CARD.sub("", text)))


def sentences_of(blocks):
    texts = [block.text for block in blocks if isinstance(block, Para)]
    return texts + [" ".join(row) for block in blocks if isinstance(block, Grid) for row in block.rows]


def labels_of(prompt):
    felt, control = prompt.page.table, prompt.control
    listed = control.buttons if isinstance(control, Choose) else ()
    labels = [button.label for button in (*PromptState(prompt).buttons, *listed)]
    if felt:
        labels += [text for player in felt.players for text in (player.name, player.role, *player.badges)]
        labels += [each.label for each in (*felt.piles, *(felt.hand.groups if felt.hand else ()))]
    return {CARD.sub("", label).strip() for label in labels}


def by_hand(prompt):
    """The reply where the learner deals, moves a card or counts. Having the last two shown adds a few words."""
    felt = prompt.page.table
    if felt and felt.players and felt.stock and not felt.hand:
        return str(1 + max(felt.players[-1].face_down - 8, 0))
    return "!" * (Command.ANSWER in prompt.commands)


class Reader:
    """A front end that counts what is new on each screen, and gives the answer that is queued."""

    scripted = False

    def __init__(self):
        self.queue, self.before, self.labels = [], set(), set()
        self.words = self.answers = 0
        self.to_first_move, self.waited = None, 0.0

    def read(self, texts):
        for text in texts:
            self.words += words_in(text)
            if "--show" in sys.argv and words_in(text):
                print(f"{self.words:5} {text}")

    def ask(self, prompt):
        shown = [*prompt.title.split(" · "), *sentences_of((*prompt.page.blocks, *prompt.notes)), prompt.question]
        self.read([*(text for text in shown if text not in self.before), *sorted(labels_of(prompt) - self.labels)])
        self.before, self.labels = set(shown), self.labels | labels_of(prompt)
        if isinstance(prompt.control, Wait):
            self.waited += prompt.control.seconds
            return Typed("")
        if isinstance(prompt.control, Pick | Choose) and prompt.page.table and prompt.page.table.players:
            self.to_first_move = self.to_first_move or self.words
        self.answers += 1
        if isinstance(prompt.control, Pause):
            return Typed("")
        return Typed(self.queue.pop(0) if self.queue else by_hand(prompt))

    def busy(self, text, done=None):
        pass

    def follow(self, settings):
        pass

    def farewell(self, blocks):
        pass


def take_the_path():
    reader, library, pose, decide = Reader(), Library(), asking.pose, turn.Turn.decide

    def posing(question, engine):
        puzzle = pose(question, engine)
        reader.queue = [] if isinstance(puzzle.form, forms.LayingTurn) else [puzzle.answer_text()]
        return puzzle

    def deciding(self, notes=()):
        reader.queue = list(map(str, self.best() if self.reminds else bots.normal(self.start)))
        return decide(self, notes)

    asking.pose, turn.Turn.decide = posing, deciding
    dialog = Dialog(reader, Learner(Store()), Settings(), library, ENGINE, write_page)
    for entry in (each for each in library.lessons if each.chapter == FIRST_CHAPTER):
        take_lesson(dialog, entry).show()
    dialog.close()
    asking.pose, turn.Turn.decide = pose, decide
    return reader


if __name__ == "__main__":
    ENGINE = Engine()
    for tongue in LANGUAGES:
        with speaking(tongue):
            runs = [take_the_path() for _ in range(1 if "--show" in sys.argv else RUNS)]
        words = [run.words for run in runs]
        minutes = [run.words / WORDS_A_MINUTE + (run.answers * SECONDS_AN_ANSWER + run.waited) / 60 for run in runs]
        print(
            f"{tongue}: first move after {runs[0].to_first_move} words; the path has a median of "
            f"{statistics.median(words):.0f} and at most {max(words)}; about {statistics.median(minutes):.0f} minutes"
        )
