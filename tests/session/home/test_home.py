"""Home, as a session."""

import re

import pytest
from support import assert_fits, assert_speakable, kept_hand, question, saved_learner, sit, text_of

from tutor.cli.main import run
from tutor.coach.playbook.principles import BY_ID
from tutor.course.library import Library
from tutor.files.storage.places import lessons_folder
from tutor.progress.settings import read_settings
from tutor.session.controls import Menu
from tutor.session.home.activities import play
from tutor.session.home.menu import GROUPS, home
from tutor.ui.drawing.looks import Looks
from tutor.ui.screen.screen import sheet_for
from tutor.ui.screen.state import PromptState

ENTRIES = [key for group in GROUPS.values() for key, activity in group.items() if activity]


def at_home(*lines):
    return sit(lines, home, saved_learner(), library=Library(lessons_folder()))


def first_entry(*lines):
    return at_home(*lines).front.prompts[-1].control.buttons[0].label


@pytest.mark.parametrize("entry", ENTRIES)
def test_every_entry_opens_comes_back_and_names_no_shell_command(entry, tongue):
    dialog = at_home(entry, "q")
    first, *later = dialog.front.prompts
    start = first.control.buttons[0].label
    assert later[0].notes or not isinstance(later[0].control, Menu)
    menu = later[-1].control
    assert isinstance(menu, Menu) and (entry in menu.buttons[menu.start].words or menu.buttons[0].label != start)
    assert not re.search("phom [a-z]", dialog.front.screens) and dialog.front.last_words == []
    assert_speakable(first)
    for prompt in (first, later[-1]):
        for looks in (Looks(), Looks(depth="none"), Looks(compact=True)):
            assert_fits(PromptState(prompt), looks=looks)
        assert_fits(PromptState(prompt), 60, 20)


def test_the_first_entry_is_what_to_do_next():
    assert first_entry().startswith("No. Start here")
    saved_learner().mistakes.add(question("{ask: points, hand: 9h}"), "rac")
    assert first_entry() == "Put your mistakes right (1)"
    assert first_entry("learn", "1", "q", "q").startswith("Continue: Play tonight, 1 of 8")
    assert first_entry("practice", "q") == "Go on with hand 1"
    assert first_entry("enter", "2", "1", "A 2 3 4 5 6 7 8 9 10 cơ", "q") == "Go on entering a real hand"


def test_home_says_where_the_learner_stands(first_release):
    shown = text_of(at_home().front.prompts[0])
    assert re.search(r"\d+ lessons?, \d+ star", shown) and "of 1 hand" in shown


def test_an_unfinished_hand_is_offered_and_a_new_deal_keeps_it():
    dialog = at_home("practice", "q")
    seed = kept_hand(dialog.learner).record.seed
    assert "The hand is saved." in dialog.front.notes
    assert kept_hand(at_home("practice", "có", "q").learner).record.seed == seed
    kept = list(at_home("practice", "ko", "q").learner.unfinished.all("practice"))
    assert [each.kept().record.seed == seed for each in kept] == [False, True]


def test_settings_hold_at_once_and_are_kept():
    dialog = at_home(
        "config", "players", "2", "cards", "compact", "language", "Tiếng Việt", "Quay lại", "practice", "q"
    )
    assert (read_settings().players, read_settings().language, dialog.front.settings.cards) == (2, "vi", "compact")
    assert kept_hand(dialog.learner).record.players == 2 and "Đã lưu ván." in dialog.front.notes


def test_the_progress_page_has_a_button_where_the_command_has_a_line(capsys):
    saved_learner().mistakes.add(question("{ask: points, hand: 9h}"), "rac")
    assert run(["stats"]) == 0 and "phom puzzle --due" in capsys.readouterr().out
    saved_learner().principles.note(BY_ID["safe-chot"], correct=False)
    assert run(["stats"]) == 0 and "phom puzzle --theme safe-chot" in capsys.readouterr().out
    assert "Puzzle 1/10 · Pick a safe chốt" in at_home("stats", "drill", "").front.screens
    assert "Drill: The highest" in at_home("stats", "principles", "The highest").front.screens


def test_a_lesson_that_is_saved_meanwhile_is_listed():
    def write_one_first(prompt):
        return "q" if lessons_folder().exists() or run(["new", "mine"]) else "due"

    dialog = sit(write_one_first, home, library=Library(lessons_folder()))
    assert [prompt.control.named("learn").label for prompt in dialog.front.prompts] == ["Lessons 0/43", "Lessons 0/44"]


def test_a_finished_hand_leaves_nothing_to_go_on_with_and_a_hand_with_no_help_is_named(quick):
    assert first_entry("real", "q") == "Go on with hand 1, with no help"
    saved_learner().store.delete("unfinished")
    sit(lambda prompt: "!" if prompt.commands else "q", play, saved_learner())
    assert first_entry().startswith("Start here") and "stopped before hand 2" in at_home("practice").front.screens


def test_the_pointer_goes_to_the_first_entry_when_that_has_changed():
    assert at_home("practice", "q").front.prompts[-1].control.start == 0


def test_a_note_moves_no_entry():
    def place_of_entries(prompt):
        sheet = sheet_for(PromptState(prompt), Looks(), 80, 24)
        return sheet.page.rows, sheet.listed.picture, sheet.listed.overflows

    first, *later = at_home("xin chào", "help", "chốt", "!").front.prompts
    assert len(later) == 4 and all(isinstance(each.control, Menu) and each.notes for each in later)
    assert all(place_of_entries(each) == place_of_entries(first) for each in later)
    assert "Ks" not in text_of(later[1]) and "16" not in text_of(later[0])


def test_a_language_is_known_by_its_name_in_the_other():
    at_home("config", "language", "vietnamese", "ngôn ngữ", "tiếng anh")
    assert read_settings().language == "en"
