"""The mouse, in the real program. Without colours a card is its name in a box, which shows where to click."""

import time

import pytest
from prompt_toolkit.data_structures import Point
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from support import FOUR, FOUR_TO_END, FOUR_TO_OFFER, json_lines, phom
from terminal import DOWN, Terminal

from tutor.progress.settings import read_settings
from tutor.ui.keyboard import Clicks


@pytest.mark.coach
@pytest.mark.slow
def test_a_hand_is_finished_and_reviewed_by_clicks_alone(tmp_path, quick):
    (tmp_path / "hand.yaml").write_text(f"{FOUR}moves: [{FOUR_TO_OFFER}]")
    terminal = Terminal("practice", "--from", tmp_path / "hand.yaml", "--hands", 1, NO_COLOR="1")
    terminal.see("it is a chốt")
    terminal.click("J♦", "J♦ cannot be eaten", nth=0)
    terminal.click("nọc 3", "your laying turn")
    terminal.click("phỏm          ", "Enter: Lay 9♥ 10♥ J♥ Q♥")
    terminal.click("phỏm          ", "Enter: Mark 9♥")
    for card, label in (("10♥│", "Unmark 10♥"), (" J♥│", "Lay 10♥ J♥"), (" Q♥│", "Lay 10♥ J♥ Q♥")):
        terminal.click(card, f"Enter: {label}")
    terminal.click("» Lay", "No more phỏm to lay")
    terminal.click(" K♠│", "Enter: Discard K♠, a chốt")
    terminal.click("Discard K♠", "Review this hand", nth=0)
    terminal.click("Review this hand", "Review 5/6")
    terminal.click("◂", "Review 4/6")
    terminal.click("% Figures", "All options")
    terminal.click("All options", "you are móm")
    terminal.click("Show all hands", "holds")
    terminal.click("Done", "Finish", nth=0)
    terminal.click("Esc menu", "Commands")
    column, row = terminal.place_of("Leave (q)")
    assert terminal.leave(f"\x1b[<0;{column};{row}m") == 0
    assert json_lines(phom("stats", "--json"))[0]["hands_played"] == 1


def test_cards_go_to_the_phom_that_is_clicked_and_a_second_click_plays_a_single_card(tmp_path):
    steps = "{id: a, ask: finish, hand: 2s 2d 2c 8h 9h 4c Kc, table: [8s 8d 8c, 5h 6h 7h]}"
    steps += ", {id: b, ask: finish, hand: 3s 9d Kh}"
    (tmp_path / "a.yaml").write_text(f"lesson: a\ntitle: a\nsteps: [{steps}]")
    (tmp_path / "home").mkdir()
    (tmp_path / "home/settings.yaml").write_text("cards: compact")
    terminal = Terminal("learn", tmp_path / "a.yaml")
    terminal.see("Lay, send")
    terminal.press("2s 2d 2c\r", "No more phỏm")
    terminal.click("9♥", "Enter: Discard 9♥", nth=0)
    terminal.click("8♥", "Enter: Send 8♥ 9♥", nth=0)
    terminal.click("8♦", "does not fit", nth=0)
    terminal.click("5♥", "7♥ +8♥ +9♥", nth=0)
    terminal.press("Kc\r", "Right.")
    terminal.click("Go on", "no phỏm to lay", nth=0)
    terminal.click("K♥", "Enter: Discard K♥", nth=0)
    assert "Right." not in terminal.text
    terminal.click("K♥", "Right.", nth=0)
    assert terminal.leave("\x04") == 0


@pytest.mark.slow
def test_home_and_the_course_map_take_clicks_and_the_wheel():
    assert phom("new", "Hướng dẫn").returncode == 0
    terminal = Terminal("--lang", "en", PROMPT_TOOLKIT_NO_CPR="")
    terminal.see("Settings")
    terminal.click("Lessons", "1 Cards")
    assert "Your own lessons" not in terminal.text
    terminal.wheel_down("1 Cards", 30, "Your own lessons")
    column, row = terminal.place_of("Your own lessons")
    terminal.press(f"\x1b[<0;{column + 8};{row + 1}m", "1/4")
    assert terminal.leave("\x03") == 0


@pytest.mark.coach
@pytest.mark.slow
def test_the_chart_of_a_wide_review_takes_clicks(tmp_path):
    (tmp_path / "hand.yaml").write_text(f"{FOUR}moves: [{FOUR_TO_END}]")
    terminal = Terminal("review", tmp_path / "hand.yaml", size=(140, 40))
    terminal.see("Pick a safe chốt")
    terminal.click("% Figures", "What Hoa may hold")
    terminal.click(" end ", "Lan won on points", nth=0)
    assert terminal.leave("\r") == 0


def test_a_double_click_presses_one_button(tmp_path, quick):
    (tmp_path / "hand.yaml").write_text(f"{FOUR}moves: [Kc]")
    terminal = Terminal("practice", "--from", tmp_path / "hand.yaml")
    terminal.see("Draw, or eat it?")
    column, row = terminal.place_of("» Draw")
    for _ in range(2):
        terminal.child.send(f"\x1b[<0;{column};{row}m")
        time.sleep(0.1)
    terminal.see("Discard a card")
    assert terminal.leave("\x04") == 0 and "Discard a card" in phom("practice", "--resume").stdout


def sgr(column, row):
    return f"\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"


def x10(column, row, button=0, modifiers=0):
    return "".join(f"\x1b[M{chr(32 + code + modifiers)}{chr(32 + column)}{chr(32 + row)}" for code in (button, 3))


@pytest.mark.parametrize("click", [sgr, x10])
def test_only_a_click_on_its_words_answers_a_one_shot_question(first_release, click):
    terminal = Terminal("config", "--reset", "--lang", "en", PROMPT_TOOLKIT_NO_CPR="")
    terminal.see("Yes, go ahead")
    column, row = terminal.place_of("Yes, go ahead")
    astray = [click(column, 20), click(column, row + 1), click(70, row), click(column + 14, row), click(70, 20)]
    terminal.press("".join([*astray, x10(column, row, modifiers=16), x10(column, row, button=2), DOWN]), "» Yes")
    assert terminal.leave(click(column, row - 1)) == 1 and "Nothing was changed" in terminal.text


def test_a_click_on_blank_space_or_with_ctrl_does_nothing(tmp_path, quick):
    (tmp_path / "hand.yaml").write_text(f"{FOUR}moves: [{FOUR_TO_OFFER}]")
    terminal = Terminal("practice", "--from", tmp_path / "hand.yaml")
    terminal.see("it is a chốt")
    column, row = terminal.place_of("Undo")
    astray = [sgr(column + 6, row), sgr(78, row), x10(column, row, modifiers=16), sgr(80, row + 1)]
    terminal.press("".join([*astray, "?"]), "Hint 1/3")
    assert "it is a chốt" in terminal.text and "Commands" not in terminal.text
    terminal.press(x10(*terminal.place_of("Undo")), "Discard a card")
    assert terminal.leave("\x04") == 0


def test_home_follows_the_mouse_and_a_double_click_on_a_setting_picks_no_value():
    terminal = Terminal("--lang", "en")
    column, row = terminal.see("Settings") or terminal.place_of("Settings")
    terminal.press(f"{sgr(column, row + 5)}\x1b[<35;{column};{row}M", "the look of the cards")
    terminal.click("Settings", "Speed: normal")
    column, row = terminal.place_of("Speed: normal")
    terminal.child.send(sgr(column, row + 9) + sgr(60, row) + sgr(column, row))
    time.sleep(0.1)
    terminal.press(sgr(column, row), "» normal")
    assert terminal.leave("\x04") == 0 and read_settings().speed == "normal"


def test_a_release_that_names_no_button_is_a_click_unless_the_right_one_went_down():
    clicks = Clicks()
    for down, is_click in ((MouseButton.LEFT, True), (MouseButton.RIGHT, False)):
        assert not clicks.is_click(MouseEvent(Point(0, 0), MouseEventType.MOUSE_DOWN, down, frozenset()))
        assert (
            clicks.is_click(MouseEvent(Point(0, 0), MouseEventType.MOUSE_UP, MouseButton.NONE, frozenset())) == is_click
        )
