"""What holds at every prompt."""

import re

import pytest
from support import (
    json_lines,
    one_step,
    phom,
    sit,
    text_of,
)

from tutor.session.blocks import Para
from tutor.session.controls import Button, Choose
from tutor.session.figures import ChipsLost
from tutor.session.prompts import Prompt


def pages_turned(lines, scripted):
    turned = []

    def work(dialog):
        while True:
            dialog.pause(Prompt("a"))
            turned.append(len(dialog.front.prompts))

    return turned, sit(lines, work, scripted=scripted).front.notes


def test_an_unknown_word_at_a_pause_is_answered_and_turns_no_page():
    turned, notes = pages_turned(["xyzzy", "?", "nọc", "", "tiếp", "!"], scripted=False)
    assert turned == [4, 5, 6] and "“xyzzy” is not a command" in notes[0] and notes[2].startswith("nọc, said")


def test_a_scripts_every_line_goes_on_at_a_pause_but_a_term_to_look_up():
    assert pages_turned(["xyzzy", "?", "nọc", "undo", "Kc"], scripted=True)[0] == [1, 2, 4, 5]


@pytest.mark.parametrize(("scripted", "picked"), [(False, "b"), (True, "a")])
def test_only_a_scripts_exclamation_mark_picks_from_a_list(scripted, picked):
    chosen, control = [], Choose((Button("first", "a"), Button("second", "b")), listed=True)
    sit(["!", "second"], lambda dialog: chosen.append(dialog.choose(Prompt("list"), control)), scripted=scripted)
    assert chosen == [picked]


def test_the_figures_behind_a_note_are_shown_only_on_request():
    note = Para("why", figures=(ChipsLost("where", (("móm", -1.0),)),))
    prompts = sit(["%", "số liệu"], lambda dialog: dialog.pause(Prompt("a", notes=(note,)))).front.prompts
    assert [prompt.notes for prompt in prompts] == [(note,), (note, *note.figures), (note,)]
    assert "no figures" in sit(["%"], lambda dialog: dialog.pause(Prompt("a"))).front.notes[-1]


def test_a_verdict_stays_while_a_word_is_looked_up(tmp_path):
    last = sit(["9", "nọc"], one_step(tmp_path, "ask: points, hand: 4h 5h 6h 9s")).front.prompts[-1]
    assert "Right." in text_of(last) and "nọc, said nowk" in text_of(last)


def test_a_filled_stats_page_says_the_same_drawn_and_spoken(first_release):
    drawn, spoken = (phom("stats", "--lang", "en", *flags).stdout for flags in ([], ["--plain"]))
    (data,) = json_lines(phom("stats", "--json"))
    for page in (drawn, spoken):
        assert f"give away {data['level']['cost']:.1f} ± {data['level']['ci']:.1f}" in " ".join(page.split())
        assert not any(str(theme["rating"]) in page for theme in data["themes"].values())  # Too few tries to mean much.
    assert data["level"]["cost"] == pytest.approx(sum(each["chips_per_hand"] for each in data["habits"]), abs=0.02)
    assert "█" in drawn and not re.search("[█░│]", spoken) and max(map(len, drawn.splitlines())) < 80


@pytest.mark.parametrize(
    ("line", "scripted", "chosen"), [("xem lai", False, 2), ("xem lai", True, 1), ("xyz", False, None)]
)
def test_the_start_of_a_label_chooses_it_and_an_unknown_word_is_told_the_labels(line, scripted, chosen):
    buttons, results = (Button("Ván tiếp", 1), Button("Xem lại ván này", 2)), [None]
    dialog = sit(
        [line], lambda dialog: results.append(dialog.choose(Prompt(""), Choose(buttons), buttons[0])), scripted=scripted
    )
    assert results[-1] == chosen and (chosen or "“Ván tiếp” or “Xem lại ván này”" in dialog.front.notes[0])


@pytest.mark.parametrize("asked", ["what is noc", "What's a nọc?", "what does nọc mean", "nọc là gì?", "noc la gi"])
def test_a_word_can_be_asked_about_in_a_sentence(tmp_path, asked):
    assert sit([asked], one_step(tmp_path, "ask: points, hand: 4h 5h 6h 9s")).front.notes[0].startswith("nọc, said")
