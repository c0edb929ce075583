"""A record from one seat and a snapshot, held against the whole game that they are a part of."""

import json
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from support import FOUR, FOUR_TO_END, any_playthrough, card, cards, from_one_seat, record_of

from tutor.cli.main import run
from tutor.files.faults import BadFile
from tutor.files.hands.record_files import load_record, write_record
from tutor.files.hands.seat_records import Left
from tutor.files.hands.snapshots import Snapshot
from tutor.files.yaml.reader import as_node, parse_yaml
from tutor.files.yaml.shapes import load
from tutor.notation.discard_reader import Discards, read_discards
from tutor.rules.cards import points
from tutor.rules.clock import Phase
from tutor.rules.hidden import could_go_u
from tutor.rules.view import View

SEEN = "players: 3\nlearner: 1\nhand: 9h 10h Qh 2d 6d 7d 4s 8c Kc\n"
TO_LAYING = "Kd, draw As, As, draw, Ks, draw, Qs, draw Ah, Ah, draw, Js, draw, Jd, draw Ad, Ad, draw, Jc, draw"
NO_PHOM = f"{TO_LAYING}, Qd, draw Ac, Ac, draw, Qc"
TWO_LAID = f"{TO_LAYING}, lay 5h 5d 5s, Qd, draw Ac, Ac, draw, lay 3h 3d 3s 3c, Qc"


def seen(moves, more=""):
    return load_record(parse_yaml(f"{SEEN}{more}\nmoves: [{moves}]"))


@pytest.mark.slow
def test_no_real_hand_is_refused_and_a_result_that_is_given_is_the_true_one():
    met = Counter()
    for seed in range(250):
        games = any_playthrough(seed)
        truth, seat = games[-1].outcome, seed % games[0].players
        record = load_record(as_node(from_one_seat(games, seat).data()))
        states = record.replay()
        assert [state.view() for state in states[:-1]] == [game.view(seat) for game in games[:-1]]
        if known := states[-1].outcome:
            assert (known.end, known.payments) == (truth.end, truth.payments) or truth.end == "u_khan", seed
        hero = str(truth.den if truth.winner is None else truth.winner)
        told = record if truth.end == "points" else replace(record, ending=truth.end, by=hero)
        shown = [Left(str(at), hand if seed % 2 else points(hand)) for at, hand in enumerate(games[-1].hands)]
        for whole in (replace(told, left=tuple(shown)), told if truth.end != "points" else None):
            assert whole is None or whole.replay()[-1].outcome.payments == truth.payments, seed
        met[truth.end, known is not None] += 1
    assert {(end, known) for end in ("points", "u", "false_eat") for known in (True, False)} <= set(met)


def test_whether_hidden_cards_could_be_u_agrees_with_trying_every_hand():
    met = Counter()
    for seed in range(300):
        game, rng = any_playthrough(seed)[-2:][0], random.Random(seed)
        view = game.view()
        hidden = view.hand - view.eaten
        if view.phase is not Phase.LAY or len(hidden) > 6:
            continue
        unseen = frozenset(rng.sample(sorted(view.unseen), 3)) | hidden
        hands = [View(game.table, game.seat, view.eaten.union(some)) for some in combinations(unseen, len(hidden))]
        for tron in (False, True):
            possible = any(hand.can_u and (not tron or hand.u_kind == "u_tron") for hand in hands)
            assert could_go_u(game.table, game.seat, unseen, frozenset(), tron) == possible, seed
            met[tron, possible] += 1
    assert len(met) == 4


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ("Kc", "in_own_hand"),
        ("Kd, draw 9h", "in_own_hand"),
        ("Kd, draw Kd", "face_up_already"),
        ("Kd, draw", "draw_which"),
        ("Kd, draw As, As, draw 5c", "draw_unseen"),
        ("Kd, draw As, As, draw, Kd", "face_up_already"),
        ("Kd, draw Ks, Ks, draw, Qs, draw, Qd, draw Kh, Kh, eat", "no_unseen_ca"),
        ("Kd, draw Ks, Kc, eat, Qc", "last_unseen_ca"),
        ("Kd, draw Ks, Kc, eat, 5s, draw, 5c, draw Jc", "last_unseen_ca"),
        ("Kd, draw Ks, Kc, eat, Kc", "discard_eaten"),
        ("lay 5h 5d 5s", "not_laying"),
        (f"{TO_LAYING}, lay 5h 5d 6s", "meld_mixed"),
        (f"{TO_LAYING}, lay 5d 6d 7d", "in_own_hand"),
        (f"{TO_LAYING}, lay 2h 3h 4h 5h 6h 7h 8h, lay 5s 6s 7s 8s", "too_few_held"),
        (f"{NO_PHOM}, draw", "hand_over"),
    ],
)
def test_what_one_seat_can_know_to_be_impossible_is_refused_at_its_move(moves, code):
    with pytest.raises(BadFile) as error:
        seen(moves).replay()
    assert (error.value.number, error.value.why.code) == (moves.count(",") + 1, code)


@pytest.mark.parametrize(
    ("moves", "more", "code"),
    [
        ("Kd", "left: {0: 5}", "left_too_early"),
        (TWO_LAID, "left: {0: 2h 4h}", "left_count"),
        (TWO_LAID, "left: {0: 3}", "left_points"),
        (TWO_LAID, "left: {1: 3}", "left_own"),
        (TWO_LAID, "left: {2: Kc 2h 4h 6h 7h}", "in_own_hand"),
        (TWO_LAID, "left: {Hoa: 20}", "no_such_name"),
        (TWO_LAID, "ending: u", "cannot_end_in_u"),
        ("", "ending: u_khan", "cannot_end_in_u_khan"),
        ("", "names: Lan, Hoa", "names_count"),
        ("u", "left: {0: 2h 3h 4h 5s 6s 7s Js Qd Ks As}", "no_u"),
    ],
)
def test_an_impossible_showdown_is_refused_at_its_line(moves, more, code):
    with pytest.raises(BadFile) as error:
        seen(moves, more).replay()
    assert (error.value.reason.code, error.value.faults[0].line) == (code, 4)


@pytest.fixture
def answer(tmp_path, capsys):
    def answered(command, record, *flags):
        write_record(tmp_path / "hand.yaml", record)
        run([command, str(tmp_path / "hand.yaml"), "--json", *flags])
        return json.loads(capsys.readouterr().out)

    return answered


def test_replay_says_unknown_only_where_the_result_depends_on_hidden_cards(answer):
    assert answer("replay", seen(TWO_LAID)) == answer("replay", seen("u")) == {"end": "unknown", "chips": [0, 0, 0]}
    assert answer("replay", seen(NO_PHOM))["chips"] == [8, -4, -4]
    named = answer("replay", seen(TWO_LAID, "names: Tú, Bình, Hòa\nleft: {hoa: 2h 4h 6h 7h 2s, Tú: 30 điểm}"))
    assert (named["points"], named["chips"]) == ([30, 71, 21], [-1, -4, 5])
    assert answer("replay", seen("u", "ending: ù tròn"))["chips"] == [20, -10, -10]
    assert answer("replay", seen("Kd, draw Ks, Kc, eat", "rules: {chips: {ga: 2}}\npot: 5"))["pot"] == 7


@pytest.mark.coach
def test_a_hint_is_the_same_from_the_whole_record_one_seat_and_a_snapshot(answer):
    whole = record_of(", ".join(FOUR_TO_END.split(", ")[:18]), FOUR)
    games = whole.replay()
    rows = "[Kc (Jh) 3d, Kd 8c*, Kh As, Qd Jc]"
    snapshot = load(Snapshot, parse_yaml(f"hand: {' '.join(map(str, games[-1].hands[1]))}\ndiscards: {rows}"))
    first, *others = (answer("hint", each, "--samples", "500") for each in (whole, from_one_seat(games, 1), snapshot))
    assert first["options"] and others == [first, first]
    assert answer("hint", from_one_seat(games, 2))["error"]["code"] == "not_learners_turn"


def test_a_snapshot_gives_the_very_view_of_any_moment_before_the_laying():
    met = set()
    for game in (game for seed in range(40) for game in any_playthrough(seed)[:-1]):
        table, view = game.table, game.view()
        if len(table.clock.laying_turns) <= (view.phase is Phase.LAY) and not table.melds:
            eaten = frozenset(each.card for each in table.discards if each.eaten)
            rows = tuple(Discards(table.thrown_by(seat), eaten) for seat in range(game.players))
            snapshot = Snapshot(rules=table.rules, pot=table.pot_at_deal, hand=view.hand, discards=rows)
            assert load(Snapshot, as_node(snapshot.data())).view() == view
            met.add(view.phase)
    assert met == {Phase.TAKE, Phase.DISCARD, Phase.LAY}


@pytest.mark.parametrize(
    ("hand", "rows", "code"),
    [
        ("2h", "[Kd, Ks Qs, Js]", "discard_counts"),
        ("2h", "[Kd Qd, 9h, Js]", "repeated_card"),
        ("2h 3h", "[Kd, none]", "snapshot_hand"),
        ("2h", "[(Jh), none]", "eaten_not_held"),
        ("Kd", "[Kd, none]", "uncovered"),
        ("Qc", "[Kd Ks, (Kh)]", "no_unseen_ca"),
        ("2h", "[Kd Qd Jd 10d, Ks Qs Js]", "snapshot_too_late"),
    ],
)
def test_an_impossible_snapshot_is_refused(hand, rows, code):
    with pytest.raises(BadFile) as error:
        load(Snapshot, parse_yaml(f"hand: 9h 10h Qh 2d 6d 7d 4s 8c Kc {hand}\ndiscards: {rows}")).view()
    assert error.value.reason.code == code


@pytest.mark.parametrize("text", ["Kd (Jh) 9s", "K rô, J cơ bị ăn, 9 bích", "Kd Jh* 9s", "K♦ [J♥] 9♠", "Kd Jh (ăn) 9s"])
def test_an_eaten_discard_can_be_marked_in_several_ways(text):
    assert read_discards(text) == ((card("Kd"), card("Jh"), card("9s")), cards("Jh"))
