"""Several sends at once, against trying every order."""

from itertools import combinations, permutations, product

from tutor.course.generator import generate
from tutor.rules.legality import refusal
from tutor.rules.moves import Send
from tutor.rules.sending import ways_to_send, why_not_all
from tutor.rules.solver import all_sends


def tables_by_brute_force(some, view):
    found = set()
    targets = [min(meld) for meld in view.table_melds]
    for order, places in product(permutations(some), product(targets, repeat=len(some))):
        after = view
        for send in map(Send, order, places):
            if after.laid_out:
                break
            if refusal(after, send):
                after = None
                break
            after = after.after(send)
        found |= {after.table.melds} if after else set()
    return found


def test_every_way_to_send_is_found_and_every_refusal_has_a_reason():
    tried = sent = 0
    for view in (generate("send", "hard", seed).laying_view() for seed in range(25)):
        near = sorted(
            view.hand, key=lambda each: each not in {send.card for send in all_sends(view.hand, view.table_melds)}
        )
        for some in (frozenset(some) for size in (1, 2, 3) for some in combinations(near[:4], size)):
            ways = ways_to_send(some, view)
            assert {view.after_all(way).table.melds for way in ways} == tables_by_brute_force(some, view)
            assert ways or why_not_all(some, view).rule
            tried, sent = tried + 1, sent + (len(some) > 1 and bool(ways))
    assert tried > 200 and sent > 10
