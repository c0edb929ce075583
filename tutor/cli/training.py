"""The commands that train: plain ``phom``, ``today``, ``puzzle`` and ``practice``."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tutor.cli.arguments import Html, NoAnswers, Resume, Rules, Save, Seed, Start, bot_names, one_file, whole
from tutor.cli.hand_files import open_record, rules_for
from tutor.cli.learn import learn
from tutor.cli.sessions import run_session
from tutor.cli.usage import refuse_clash, wrong_call
from tutor.course.checker import require_playable
from tutor.course.library import Library
from tutor.course.reading import read_puzzles
from tutor.course.themes import known_theme
from tutor.files.faults import BadFile, Fault
from tutor.files.hands.seat_records import SeatRecord
from tutor.files.storage.places import lessons_folder, or_own_file
from tutor.notation.folding import excerpt, fold
from tutor.progress.choosing import themes_of
from tutor.progress.learner import Learner
from tutor.rules.errors import Unreadable, because
from tutor.session.home import menu
from tutor.session.learn.course_map import take_lesson
from tutor.session.practice.match import practise
from tutor.session.practice.starting import Request, open_sitting
from tutor.session.train import puzzles
from tutor.session.train import today as daily
from tutor.session.train.quick_sight import quick_sight
from tutor.text.language import fault_text, t
from tutor.ui.terminal import Terminal


def home(terminal: Terminal) -> None:
    run_session(terminal, lambda dialog: menu.home(dialog, terminal.language_known))


def today(terminal: Terminal, seed: Seed = None) -> None:
    run_session(terminal, lambda dialog: daily.today(dialog, seed))


def puzzle(
    terminal: Terminal,
    file: Annotated[Path | None, Argument(metavar="[FILE]", callback=one_file)] = None,
    theme: Annotated[str | None, Option("--theme", metavar="THEME")] = None,
    due: Annotated[bool, Option("--due")] = False,
    count: Annotated[int | None, whole("--count", 1)] = None,
    seed: Seed = None,
    quick: Annotated[bool, Option("--quick")] = False,
    html: Html = None,
    no_answers: NoAnswers = False,
) -> None:
    if html:
        refuse_clash(
            "phom puzzle",
            {"--html": html, "--theme" if theme else "--due" if due else "--quick": theme or due or quick},
        )
        if not file:
            raise wrong_call(because("html_needs", what=t("cli.metavar.file")), "phom puzzle")
        return learn(terminal, str(or_own_file(file)), html=html, no_answers=no_answers)
    for other in ({str(file): file}, {"--theme": theme}, {"--due": due}, {"--count": count}):
        refuse_clash("phom puzzle", {"--quick": quick, **other})
    if quick:
        return run_session(terminal, lambda dialog: quick_sight(dialog, seed))
    if file and not theme and known_theme(str(file)) and not os.path.exists(file):
        file, theme = None, str(file)
    refuse_clash("phom puzzle", {str(file): file, "--due": due})
    topic = theme and (known_theme(theme) or fold(theme).replace(" ", "-"))
    if not file:
        ask = puzzles.due_puzzles if due else puzzles.chosen_puzzles
        return run_session(terminal, lambda dialog: ask(dialog, topic, count, seed))
    for fault in require_playable(file := or_own_file(file), Library(lessons_folder())):
        terminal.complain(fault_text(fault, str(file)))
    written = read_puzzles(file).puzzles
    if not (wanted := [each for each in written if not topic or topic in themes_of(each)]):
        known = sorted({name for each in written for name in themes_of(each)})
        raise Unreadable(because("no_theme_in_file", text=excerpt(topic or ""), options=known))
    return run_session(terminal, lambda dialog: puzzles.written_puzzles(dialog, wanted, count))


def practice(
    terminal: Terminal,
    players: Annotated[int | None, whole("--players", 2, 4)] = None,
    bots: Annotated[str | None, bot_names("--bots", several=True)] = None,
    seed: Seed = None,
    hands: Annotated[int | None, whole("--hands", 1)] = None,
    save: Save = None,
    resume: Resume = False,
    start: Start = None,
    no_help: Annotated[bool, Option("--no-help")] = False,
    real: Annotated[bool, Option("--real")] = False,
    rules: Rules = None,
) -> None:
    refuse_clash("phom practice", {"--resume": resume, "--from": start, "--players": players})
    refuse_clash("phom practice", {"--resume": resume, "--from": start, "--rules": rules})
    record = open_record(terminal, start)[0] if start else None
    if isinstance(record, SeatRecord):
        raise BadFile([Fault(because("needs_every_card"))], str(start))
    request = Request(players, bots, seed, hands, save, resume, record, not no_help, real)
    settings = replace(terminal.settings, rules=rules_for(terminal, rules))
    sitting, slot = open_sitting(request, Learner(terminal.store), settings)
    terminal.engine.start()
    run_session(terminal, lambda dialog: practise(dialog, sitting, slot, take_lesson))
