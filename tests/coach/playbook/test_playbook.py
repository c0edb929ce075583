"""The playbook: its counts against brute force, its examples, its words and its bot."""

import random
from itertools import combinations, permutations

import pytest
from support import ROOT, card, json_lines, phom, random_playthrough

from tutor.coach.engine.encoding import cards_of, mask
from tutor.coach.kernel.arranging import loose_cards
from tutor.coach.kernel.bits import EVERY_CARD
from tutor.coach.kernel.sight import CHOT, EARLY, Sight
from tutor.coach.playbook import counting
from tutor.coach.playbook.judging import ByTheBook
from tutor.coach.playbook.principles import PLAYBOOK, READING
from tutor.coach.players import bots
from tutor.notation.card_reader import read_row
from tutor.rules.cards import Card, Suit
from tutor.rules.clock import Phase
from tutor.rules.game import Game
from tutor.rules.melds import is_meld
from tutor.rules.moves import Discard, swapped
from tutor.rules.view import View
from tutor.text.playbook import EXAMPLES, how_to_use, name_of, text_of


def views_to_discard(hands):
    for seed in range(hands):
        game = Game.shuffled(2 + seed % 3, seed)
        while not game.outcome:
            view = game.view()
            if view.phase is not Phase.TAKE and not view.can_u:
                yield view
            for move in bots.normal(view):
                game = game.play(move)


def cas_for(wanted, cards):
    return [set(ca) for ca in combinations(sorted(cards - {wanted}), 2) if is_meld({*ca, wanted})]


def by_the_words(view, rac):
    """The discards that the playbook's page leads to, worked out with sets and without the bot's code."""
    table, below, clock = view.table, view.clock.after(view.seat), view.clock
    needs = (cas_for(eaten, view.unseen) for eaten in table.waiting - view.hand)
    free = view.unseen.difference(*(set.intersection(*cas) for cas in needs))
    thrown = {each.rank for each in table.thrown_by(view.seat) + table.thrown_by(below)}

    def danger(one):
        return sum(one.rank not in thrown or min(ca).rank != one.rank for ca in cas_for(one, free))

    def outs_kept(one):
        return sum(bool(cas_for(out, rac - {one})) for out in free)

    later, laying = bool(table.thrown_by(view.seat)), view.phase is Phase.LAY
    tests = [
        (not clock.chot and len(rac) <= 4, lambda one: -outs_kept(one)),
        (len(table.eaten_by(below)) == 2, danger),
        (later and len(rac) < 10, lambda one: one.rank <= 3),
        (clock.chot, danger),
        (not laying, lambda one: -outs_kept(one)),
        (later, lambda one: danger(one) > 1),
    ]
    left = set(rac)
    for applies, fault in [*([] if clock.last_turn else tests), (True, lambda one: -one.rank)]:
        faults = {one: fault(one) if applies else 0 for one in left}
        left = {one for one in left if faults[one] == min(faults.values())}
    return left


def test_the_bot_throws_what_the_words_say():
    for view in views_to_discard(14):
        book = ByTheBook(view)
        assert book.ranked[0][-1].card in by_the_words(view, book.rac)


def test_the_bot_plays_legally_in_any_position_under_any_rules():
    for seed in range(40):
        game = random.Random(seed).choice(random_playthrough(seed))
        for move in () if game.outcome else bots.playbook(game.view()):
            assert move in game.legal_moves() or move.verb == "send"
            game = game.play(move)


def test_the_bot_plays_alike_in_other_suits():
    for number, view in enumerate(views_to_discard(4)):
        order = list(permutations(Suit))[number % 24]

        def swap(each, order=order):
            return Card(each.rank, order[each.suit])

        table = view.table.at_deal
        for _, move in view.table.history:
            table = table.after(swapped(move, swap))
        other = View(table, view.seat, frozenset(map(swap, view.hand)))
        assert bots.playbook(other)[-1] == Discard(swap(bots.playbook(view)[-1].card))


@pytest.mark.parametrize("principle", [each for each in PLAYBOOK if EXAMPLES[each.id].throw], ids=lambda each: each.id)
def test_an_example_throws_the_playbooks_card_and_needs_its_principle(principle):
    example = EXAMPLES[principle.id]
    hand, seen, ate = (mask(read_row(cards)) for cards in (example.hand, example.seen, example.below_ate))
    stage = CHOT if principle.id in ("safe-chot", "read-the-table") else EARLY
    rac, live = loose_cards(hand, 0), EVERY_CARD & ~hand & ~seen & ~ate
    sight = Sight(hand, rac, live, seen | ate, 4, 9, stage, 0, 0, 0, 0, ate, ate, 0, ate.bit_count(), False)

    def picks(book):
        glance = counting.glance_at(sight, READING in book)
        glance = glance._replace(turn=max(glance.turn, principle.id not in ("keep-outs", "highest", "keep-phom")))
        tests = [each for each in book if each.first <= glance.turn <= each.last]
        cards = cards_of(rac if PLAYBOOK[3] in book else hand)
        faults = {c: [counting.fault_of(each.test, each.number, mask([c]), glance) for each in tests] for c in cards}
        return {c for c in cards if faults[c] == min(faults.values())}

    assert picks(PLAYBOOK) == {card(example.throw)} != picks([each for each in PLAYBOOK if each != principle])


def test_the_playbook_fits_in_a_head():
    words = " ".join([how_to_use(), *map(name_of, PLAYBOOK), *map(text_of, PLAYBOOK)]).split()
    assert len(PLAYBOOK) <= 12 and len(words) <= 300 and all(each.chips > 0 for each in PLAYBOOK)


def test_the_command_prints_each_principle(tongue):
    lines = json_lines(phom("playbook", "--json", "--lang", tongue))
    assert [(each["id"], each["chips"]) for each in lines] == [(each.id, each.chips) for each in PLAYBOOK]
    printed = " ".join(phom("playbook", "--lang", tongue).stdout.split())
    assert all(each["text"] in printed for each in lines)


def test_the_manual_has_each_principles_words_and_price():
    page = (ROOT / "docs/playbook.md").read_text(encoding="utf-8")
    assert all(f"{text_of(each)} | {each.chips:.2f} |" in page for each in PLAYBOOK)
