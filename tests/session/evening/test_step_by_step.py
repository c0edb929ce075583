"""The score sheet, answered step by step as a script for phom 1.0 does, and held against the referee."""

import json
import shutil

import pytest
from support import FIXTURES, any_playthrough, assert_fits, at_prompt, phom, saved_learner, sit

from tutor.files.hands.scores import Score
from tutor.progress.settings import Settings
from tutor.rules.house import DEFAULT_RULES, HouseRules, Prices
from tutor.session.evening.settling import settle_hands
from tutor.text.language import speaking
from tutor.text.phrases import NAMES
from tutor.ui.screen.state import PromptState

FAMILY = HouseRules(den_chot=True, chips=Prices(ga=2))
FEEDER = HouseRules(den_feeder=True)
DEN = ["Lan Hoa chú Minh", "3", "hoa chốt", "xong", "chú minh", "thường"]


def settle(lines, rules=FAMILY):
    return sit(lines, lambda dialog: settle_hands(dialog, rules), saved_learner(), scripted=True)


def read_evening():
    evening = saved_learner().evenings.latest()
    return evening and Score(
        names=evening.people, totals=tuple(evening.totals.values()), pot=evening.pot, hands=evening.played
    )


def witness(game):
    """Answers each question from the finished game, as somebody who sat at that table would."""
    outcome, table, names = game.outcome, game.table, NAMES[: game.players]
    hero = names[outcome.den if outcome.winner is None else outcome.winner]
    eats = iter([names[meal.eater] + " chốt" * meal.chot for meal in table.meals])
    left = iter(["móm" if each.mom else str(each.points) for each in outcome.standings])
    tai = [names[seat] for seat in table.clock.laying_turns[game.players :][: game.players]]
    answers = {
        "same table": lambda: "new",
        "Who is playing": lambda: ", ".join(names),
        "gà": lambda: str(table.pot_at_deal),
        "anybody eat": lambda: next(eats, "none"),
        "Who ate": lambda: next(eats, "none"),
        "hand end": lambda: {"points": "points", "false_eat": f"{hero} was caught"}.get(outcome.end, hero),
        "sort of ù": lambda: outcome.end,
        "very turn": lambda: "yes" if table.just_eaten else "no",
        "points": lambda: next(left),
        "first laying": lambda: names[table.clock.laying_turns[0]],
        "had tái": lambda: ", ".join(tai) or "nobody",
    }
    asked = set()

    def reply(prompt):
        key = next((key for key in answers if key in prompt.question), None)
        asked.add(key)
        return answers[key]() if key else None

    return reply, asked


@pytest.mark.slow
def test_the_answers_of_a_witness_come_to_the_referees_chips():
    asked = set()
    for seed in range(150):
        game = any_playthrough(seed)[-1]
        reply, questions = witness(game)
        settle(reply, game.table.rules)
        assert (read_evening().totals, read_evening().pot) == (game.chips, game.pot), seed
        asked |= questions
    assert {"first laying", "had tái", "gà"} <= asked


def test_each_payment_is_listed_by_name_with_its_rule():
    ending, listed, total = settle(DEN).front.last_words
    assert listed.rows == (
        ("4 from Lan to Hoa", "Hoa ate a chốt"),
        ("2 from Lan to the gà", "each eaten card adds to the gà"),
        ("10 from Hoa to chú Minh", "đền, paying the ù for 2 players after eating the last chốt"),
        ("5 from the gà to chú Minh", "an ù takes the whole gà, with what this hand put in"),
    )
    assert "đền" in ending.text and total.text == "This hand: Lan −6 · Hoa −6 · Chú Minh +15."


def test_the_turn_of_the_u_is_asked_only_where_the_feeder_may_pay():
    for rules, said, totals in (
        (FEEDER, "yes", (-14, 14, 0)),
        (FEEDER, "no", (-9, 14, -5)),
        (DEFAULT_RULES, None, (-9, 14, -5)),
    ):
        dialog = settle([*["new"] * bool(read_evening()), "3", "hoa chốt", "none", "hoa", "u", said], rules)
        assert read_evening().totals == totals and ("very turn" in dialog.front.screens) == bool(said)


def test_the_score_and_the_ga_carry_over_and_an_undo_takes_a_hand_out_again(tongue):
    dialogs = [settle([*DEN, "next", "lan", "none", "points", "móm", "0", "7", "9", "móm"])]
    assert (read_evening().totals, read_evening().pot, read_evening().hands) == ((0, -7, 8), 2, 2)
    dialogs.append(settle(["on", "none", "hoa", "khan", "undo"]))
    assert read_evening().hands == 2
    settle(["on", "none", "hoa", "khan"])
    assert (read_evening().totals, read_evening().pot) == ((-5, 5, 3), 0)
    for prompt in (prompt for dialog in dialogs for prompt in dialog.front.prompts):
        assert_fits(PromptState(prompt))


def test_a_score_that_cannot_be_read_is_named_and_kept(home):
    home.mkdir()
    (home / "score.yaml").write_text("names: [Lan]\ntotals: [3, 4]")
    assert "score.yaml" in settle(["2", "none", "hoa", "u"], DEFAULT_RULES).front.notes[0]
    assert (home / "score.yaml").exists() and read_evening().totals == (-5, 5)


def test_the_released_score_goes_on_as_an_evening(home):
    shutil.copytree(FIXTURES / "own-table-v1", home)
    assert "After 2 hands: Lan −2 · Hoa −5 · Minh −27 · Tú +37" in settle(["on", "lan ù tròn"]).front.screens
    assert (read_evening().totals, read_evening().hands) == ((28, -15, -37, 27), 3)
    assert [path.name for path in home.glob("score*")] == ["score.replaced-1.yaml"]


@pytest.mark.parametrize("begun_before", [False, True])
def test_two_copies_lose_no_hand_and_share_the_ga(begun_before):
    phom("config", "chips.ga", "2")
    earlier = ["Lan Hoa", "", "lan ù tròn", "done"] * begun_before
    phom("pay", typed="\n".join(earlier))
    second, _ = at_prompt("pay")
    start = ["on"] if begun_before else ["Lan Hoa", ""]
    phom("pay", typed="\n".join([*start, *["hoa", "none", "points", "móm", "9", "next"] * 3]))
    said = second.communicate("\n".join([*start, "lan ù tròn", "done"]).encode())[0].decode()
    won = 10 * begun_before
    assert (read_evening().totals, read_evening().pot) == ((won - 21 + 16, -won + 15 - 10), 0)
    assert "6 from the gà to Lan" in said and f"After {4 + begun_before} hands" in said


def test_a_new_score_leaves_the_old_one_and_an_undo_of_its_only_hand_brings_that_back():
    settle(["Lan Hoa", "lan ù tròn"], DEFAULT_RULES)
    settle(["new", "An Bình", "An ù tròn", "undo"], DEFAULT_RULES)
    assert read_evening().names == ("Lan", "Hoa")
    settle(["new", "“Ba”, – Hoa", "none", "2", "1"], DEFAULT_RULES)
    assert read_evening().names == ("“Ba”", "– Hoa") and len(saved_learner().store.read("evenings")) == 2


def test_a_table_is_understood_as_it_talks():
    assert (
        settle(["Lan Hoa Minh", "3", "hoa ăn chốt", "minh ù", "thường"]).front.last_words[-1].text.endswith("Minh +15.")
    )
    lines = ["new", "Lan Hoa", "hoa ăn của Lan", "xong", "count the points", "hai mươi mốt", "móm", "mười hai"]
    assert any("Hoa ate a card, and so laid" in note for note in settle(lines, DEFAULT_RULES).front.notes)
    assert read_evening().totals == (-2, 2)


def test_an_lao_is_an_ending_only_where_the_house_punishes_it():
    for rules, offered in ((DEFAULT_RULES, False), (HouseRules(false_eat="penalize"), True)):
        assert ("caught in ăn láo" in settle(["Lan Hoa", "hoa", "xong"], rules).front.screens) == offered


@pytest.mark.parametrize(("names", "said"), [("bà ngoại, dì Ba", "bà ù"), ("ba, mẹ", "bà")])
def test_a_name_with_other_marks_is_nobody_else(names, said):
    assert "was not understood" in settle([names, said], DEFAULT_RULES).front.notes[-1]


@pytest.mark.parametrize(
    ("lines", "totals"),
    [
        (["chú Tư ù tròn"], (10, -10)),
        (["none", "chu tu u tron"], (10, -10)),
        (["none", "points", "chú Tư còn 12 điểm", "tôi móm"], (4, -4)),
    ],
)
def test_an_answer_may_say_more_than_was_asked(lines, totals):
    settle(["chú Tư, tôi", *lines], DEFAULT_RULES)
    assert read_evening().totals == totals


def test_of_two_names_that_differ_by_a_mark_the_one_that_was_spelt_is_meant():
    settle(["bà, ba", "ba ù tròn"], DEFAULT_RULES)
    assert read_evening().totals == (-10, 10)


@pytest.mark.slow
def test_random_scripts_come_to_the_totals_that_the_first_release_gave(tmp_path, monkeypatch):
    for number, line in enumerate((FIXTURES / "pay-scripts-v1.jsonl").read_text("utf-8").splitlines()):
        monkeypatch.setenv("PHOM_HOME", str(tmp_path / str(number)))
        script, settings = json.loads(line), Settings()
        for key, value in script["rules"].items():
            settings = settings.changed(key, value)
        with speaking(script["lang"]):
            settle(script["lines"], settings.rules)
        assert (list(read_evening().totals), read_evening().pot) == (script["totals"], script["pot"]), number
