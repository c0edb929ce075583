"""A whole evening on the score sheet, as a person keeps it."""

import json
import random

import pytest
from support import any_playthrough, assert_fits, at_prompt, phom, saved_learner, sit, unsaved_learner

from tutor.cli.main import run
from tutor.rules.house import DEFAULT_RULES, HouseRules, Prices
from tutor.session.evening.settling import settle_hands
from tutor.text.phrases import NAMES
from tutor.ui.screen.state import PromptState

GA = HouseRules(chips=Prices(ga=1))
FOUR = "Lan, Hoa, Minh, Tuấn"
USUAL = "Lan nhất, Hoa nhì, Minh ba, Tuấn móm"


def keep(lines, rules=DEFAULT_RULES, scripted=False):
    return sit(lines, lambda dialog: settle_hands(dialog, rules), saved_learner(), scripted=scripted)


def totals():
    return list(saved_learner().evenings.latest().totals.values())


def as_json(capsys):
    assert run(["pay", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def caller(game, rng):
    """Calls a finished hand in one line, in any order, and answers what is asked about it."""
    outcome, table, names = game.outcome, game.table, NAMES[: game.players]
    parts = [
        rng.choice([f"{names[eater]} ăn", f"{names[eater]} ate"]) + (" chốt" if chot else " 1 cây")
        for eater, chot in table.meals
    ]
    places = {
        names[seat]: "móm" if outcome.standings[seat].mom else ("nhất", "nhì", "ba", "tư")[place]
        for place, seat in enumerate(outcome.ranking)
    }
    endings = {"u": "ù", "u_tron": "ù tròn", "u_khan": "ù khan", "false_eat": "ăn láo"}
    hero = names[outcome.den if outcome.winner is None else outcome.winner]
    parts += [f"{name} {place}" for name, place in places.items()][:-1] or [f"{hero} {endings[outcome.end]}"]
    rng.shuffle(parts)
    answers = {
        "Who is playing": ", ".join(names),
        "gà at the deal": str(table.pot_at_deal),
        "hand 1 go": ", ".join(parts),
        "which order": ", then ".join(names[seat] for seat in table.stakes.chot_eaters),
        "very turn": "yes" if table.just_eaten else "no",
        "first laying": hero,
        **{f"place did {name}": place for name, place in places.items()},
    }
    return lambda prompt: next((answer for key, answer in answers.items() if key in prompt.question), None)


@pytest.mark.slow
def test_a_hand_that_is_called_in_one_line_comes_to_the_referees_chips():
    screens = ""
    for seed in range(300):
        game = any_playthrough(seed)[-1]
        dialog = sit(caller(game, random.Random(seed)), lambda each: settle_hands(each, game.table.rules))  # noqa: B023
        evening = dialog.learner.evenings.latest()
        assert (tuple(evening.totals.values()), evening.pot) == (game.chips, game.pot), seed
        screens += dialog.front.screens
    assert "which order" in screens and "Which place" in screens


def test_ten_hands_for_five_people_with_a_correction_and_the_last_transfers(tongue, capsys):
    lines = [f"{FOUR}, Nghi", "Nghi", "", USUAL, "Hoa ăn 2 cây, Hoa ù", "Minh ù", "Nghi thay Lan", "Nghi ù", "Tuấn ù"]
    lines += ["Hoa đổi chỗ với Minh", "Minh ăn chốt, Nghi nhất, Minh nhì, còn lại móm", "Lan vào", "Hoa", "Lan ù"]
    dialogs = [keep([*lines, "Lan ăn 1 cây, l1 n2 m3 t4"], GA)]
    later = ["on", "sửa 3", "Minh ăn 1 cây, Minh nhất, Lan nhì, Hoa ba", "bét", "Tuấn nghỉ", "Lan ù", "xem sổ", "2"]
    dialogs.append(keep([*later, "Nghi bị ăn 2 cây, Minh nhất, Lan móm, Nghi móm", "chốt sổ", "1", "2", ""], GA))
    sheet = as_json(capsys)
    assert [list(hand["chips"].values()) for hand in sheet["hands"][1:4]] == [
        [-10, 20, -5, -5],
        [-1, -4, 7, -3],
        [16, -5, -5, -5],
    ]
    assert sheet["totals"] == {"Lan": 26, "Hoa": 1, "Minh": -10, "Tuấn": -14, "Nghi": -5} and sheet["pot"] == 2
    assert [tuple(each.values()) for each in sheet["transfers"]] == [
        ("Tuấn", "Lan", 13),
        ("Minh", "Lan", 9),
        ("Nghi", "Lan", 4),
        ("Nghi", "Hoa", 1),
    ]
    for prompt in (prompt for dialog in dialogs for prompt in dialog.front.prompts):
        assert_fits(PromptState(prompt))


def test_only_what_a_payment_depends_on_is_asked():
    def asked(line, rules):
        dialog = sit([FOUR, line], lambda each: settle_hands(each, rules), unsaved_learner())
        return dialog.front.prompts[-1].question

    chots, late = "Hoa ăn chốt, Minh ăn chốt, Lan ù", HouseRules(den_feeder=True, fixed_turns=True, late_chot=True)
    assert "hand 2" in asked(chots, DEFAULT_RULES) and "which order" in asked(chots, HouseRules(den_chot=True))
    assert "hand 2" in asked("Hoa ăn chốt rồi Minh ăn chốt, Lan ù", HouseRules(den_chot=True))
    assert "very turn" in asked("Hoa ăn chốt, ù", HouseRules(den_feeder=True)) and "hand 2" in asked("Hoa chốt ù", late)
    assert "place did Tuấn" in asked("Lan nhất, Hoa nhì, Minh ba", DEFAULT_RULES)
    assert "hand 2" in asked("Lan nhất, Hoa nhì, Minh ba, Tuấn ăn 1 cây", DEFAULT_RULES)


def test_a_script_may_answer_the_questions_of_the_first_release_or_leave_them_out():
    late = HouseRules(den_feeder=True, fixed_turns=True, late_chot=True)
    old, new = ["hoa chốt", "none", "hoa", "u", "yes", "next"], ["hoa chốt", "none", "Hoa ù", "Hoa ù"]
    dialog = keep([FOUR, *old, "Lan ù", "tròn", "1", *new], late, scripted=True)
    assert totals() == [-19 + 30 - 19 - 5, 19 - 10 + 19 + 15, -15, -15] and "later turn" not in dialog.front.screens


def test_a_line_that_is_both_a_place_and_a_change_of_seats_is_refused():
    assert "two ways" in keep(["Nghi, Ba, An, Tư", "tu nghi"]).front.notes[-1]


def test_two_readings_are_shown_and_nothing_is_written():
    said = keep([FOUR, "Hoa ăn 2 cây 1 chốt, ù"]).front.notes[-1]
    assert "Hoa ate 2 of Lan's cards" in said and "Hoa ate 1 of Lan's cards," in said
    assert saved_learner().evenings.latest() is None


@pytest.mark.parametrize(
    ("lines", "scripted"),
    [
        (["new", "Hoa, Lan, Tuan, Minh"], True),
        (["new", "Hoa, Lan, Tuan, Minh", ""], False),
        (["Hoa, Lan, Tuan, Minh"], False),
        (["on", "Hoa Lan Tuan Minh", "seats"], False),
    ],
)
def test_the_same_names_in_a_new_order_keep_their_totals(lines, scripted):
    keep([FOUR, USUAL])
    keep([*lines, "Lan ăn 1 cây, Lan ù"], scripted=scripted)
    assert totals() == [7 + 16, -1 - 6, -2 - 5, -4 - 5]


def test_a_new_name_is_asked_about_and_a_wrong_one_can_be_changed_everywhere():
    keep([FOUR, USUAL, "Tuw thay Lan", "no", "Lan ù", "đổi tên Lan thành cô Lan", "gạch 2", "gạch 2", "Lan ù"])
    evening = saved_learner().evenings.latest()
    assert evening.totals == {"cô Lan": 22, "Hoa": -6, "Minh": -7, "Tuấn": -9}
    assert evening.lines[0].hand.said.startswith("cô Lan first")


def test_names_alone_may_be_places():
    keep([FOUR, "Minh Lan Hoa Tuấn", "places", "móm"])
    assert totals() == [-1, -2, 7, -4]


def test_a_struck_hand_keeps_its_number_gives_back_the_ga_and_can_count_again(capsys):
    keep([FOUR, "", f"Hoa ăn 2 cây, {USUAL}", "Minh ù", "Lan ù", "gạch 2"], GA)
    assert [(hand["number"], hand["chips"]["Lan"]) for hand in as_json(capsys)["hands"]] == [(1, 2), (3, 17)]
    keep(["sửa 2", "gạch"], GA)
    assert [hand["chips"]["Minh"] for hand in as_json(capsys)["hands"]] == [-2, 17, -5]


def test_a_hand_is_corrected_with_its_own_seats_and_rules_or_with_other_seats():
    keep([FOUR, "Lan ù", "Vy thay Lan", "yes"], HouseRules(chips=Prices(u=7)))
    keep(["on", "sửa 1: Hoa ù"])
    assert totals() == [-7, 21, -7, -7, 0]
    keep(["on", "sửa 1", "Vy thay Minh", "yes", "Vy ù"])
    assert totals() == [-7, -7, 0, -7, 21]


def test_undo_goes_back_through_every_kind_of_step():
    steps = ["Vy thay Lan", "yes", "Vy ù", "sửa 1: Hoa ù", "gạch 2", "chốt sổ"]
    keep([FOUR, USUAL, *steps, *["lùi"] * len(steps)])
    evening = saved_learner().evenings.going_on()
    assert (totals(), evening.seats, evening.played) == ([7, -1, -2, -4], tuple(FOUR.split(", ")), 1)


@pytest.mark.parametrize(
    ("fate", "transfers", "next_pot"),
    [
        ("chia", [("Lan", "Hoa", 7), (None, "Hoa", 1)], 0),
        ("Lan", [("Lan", "Hoa", 6), (None, "Hoa", 1)], 0),
        ("keep", [("Lan", "Hoa", 7), ("Lan", None, 2)], 3),
    ],
)
def test_what_becomes_of_the_ga(fate, transfers, next_pot, capsys):
    keep(["Lan Hoa", "1", "Hoa ăn 2 cây, Hoa nhất, Lan móm", "chốt sổ", fate], GA)
    paid = [tuple(each.values()) for each in as_json(capsys)["transfers"]]
    assert paid == transfers
    keep(["", "", "Lan nhất, Hoa móm"], GA)
    assert as_json(capsys)["pot"] == next_pot and len(saved_learner().evenings.recent()) == 2


def test_a_past_evening_can_be_looked_at_and_opened_again():
    keep([FOUR, USUAL, "chốt sổ"])
    keep(["An Bình", "An ù", "chốt sổ"])
    assert "Tuấn hands Lan 4" in keep(["past", "2"]).front.screens and totals() == [5, -5]
    keep(["past", "2", "reopen", "Hoa ù"])
    assert totals() == [2, 14, -7, -9]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["sửa 2"], "no hand 2"),
        (["đổi tên Lan thành hoa"], "Two players"),
        (["Vy thay Lan", "yes", "Lan ù"], "Lan is sitting out"),
        (["Vy thay Tú"], "“Tú” is not at the table"),
        (["Hoa thay Lan"], "at the table already"),
        (["Hoa nghỉ, Lan nghỉ, Minh nghỉ"], "2 to 4 players"),
        (["seats: Ất, Bính, Đinh, Mậu, Kỷ"], "At most 8"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(lines, said):
    assert said in keep([FOUR, USUAL, *lines]).front.notes[-1] and totals()[:4] == [7, -1, -2, -4]


def test_a_name_that_is_a_command_is_a_name_and_the_command_with_its_marks_is_not():
    keep(["Trà, Nghi, Hoàn", "next", "Nghi", "Hoàn", "Trà ù", "nghỉ", "Trà ù"])
    assert totals() == [9, -5, -4]


def test_with_no_evening_the_json_is_empty(capsys):
    assert as_json(capsys) == {"hands": [], "totals": {}, "pot": 0, "transfers": [], "ended": False}


def test_a_correction_and_another_copys_hand_both_stay_and_a_kill_loses_neither():
    phom("pay", typed=f"{FOUR}\n{USUAL}")
    second, _ = at_prompt("pay")
    phom("pay", typed="on\nVy thay Lan\nVy ù\nchốt sổ")
    second.stdin.write("on\nsửa 1: Hoa ù tròn\n".encode())
    second.stdin.flush()
    while b"How did hand 3" not in second.stdout.readline():
        assert second.poll() is None
    second.kill()
    second.communicate()
    assert totals() == [-10, 25, -15, -15, 15] and saved_learner().evenings.going_on().seats[0] == "Vy"


@pytest.mark.parametrize("scripted", [False, True])
@pytest.mark.parametrize("line", ["anh Hoà thay Lan", "Hoà lại thay Lan", "Lan ra Hoà vào", "Minh ù. Hoà thay Lan"])
def test_words_round_a_name_on_the_sheet_make_no_new_player(line, scripted):
    keep(["Lan Minh Tú Hoà", "Lan ù"])
    dialog = keep(["on", "Hoà nghỉ", line], scripted=scripted)
    assert "not on the sheet" in dialog.front.notes[-1]
    assert saved_learner().evenings.latest().seats == ("Lan", "Minh", "Tú")


@pytest.mark.parametrize("line", ["Vy ngồi thay Hoa", "Vy vô thay Hoa", "Vy đổi chỗ với Hoa", "Hoa swaps with Vy"])
def test_ways_to_bring_in_a_player_who_sat_out(line):
    keep([f"{FOUR}, Vy", "Vy", USUAL, line])
    assert saved_learner().evenings.latest().seats == ("Lan", "Vy", "Minh", "Tuấn")


@pytest.mark.parametrize(("name", "line"), [("An", "Lan nhất, Hoa An, Minh ba"), ("Ba", "Lan nhất, Hoa nhì, Minh Ba")])
def test_the_name_of_somebody_who_sits_out_is_no_eat_and_no_place(name, line):
    dialog = keep([f"{FOUR}, {name}", name, USUAL, line])
    assert f"{name} is sitting out" in dialog.front.notes[-1]
