"""Finds the playbook: which tests to apply to the rác, in which order and on which turns, and then when to eat.

usage: python benchmarks/playbook_search.py        about ten minutes

Only the sparring players are met. First, every discard of many decisions is played out on the true hands. A list of
tests is then worth the chips of the discards that it picks, so thousands of lists can be tried. Starting from "the
highest card", the test that adds most is put in, at its best place and for its best run of turns, for as long as
one adds LEAST_GAIN. Whole hands then decide about eating and about putting off an ù.
"""

import numpy as np
import players
from compiling import ints, jit
from playbook_trials import LORE, POOL, WAIT_FOR_TRON, Row, results, trial_fault
from tables import interval, minds

from tutor.coach.kernel import play, policy
from tutor.coach.kernel import state as at
from tutor.coach.kernel.bits import EVERY_CARD, count, nth
from tutor.coach.kernel.sight import LAST
from tutor.coach.playbook import counting
from tutor.coach.playbook.counting import LAST_DISCARD, glance_at

SPARRING = ("sparring", "sparring", "wavering-sparring")
DECISIONS, ORDERS = 1_200_000, 2
LEAST_GAIN = 0.005
"""Chips a hand. A test that wins less is not worth remembering."""
MOST_TESTS = 7
"""With the five principles that are not about choosing a rác, that makes twelve."""
STAGES = ("first discard", "later discards", "chốt before laying", "laying turn", "last discard")
CANDIDATES = {
    (counting.HIGHEST, 0): "the highest",
    (counting.THIRD_CARD, 0): "the safest, if the cửa dưới has eaten twice",
    (counting.SAFEST, 0): "the safest",
    (counting.OUTS, 10): "keep the most outs",
    (counting.OUTS, 4): "keep the most outs, with four rác or fewer",
    **{(counting.SMALL, rank): f"with a phỏm, keep cards up to {rank}" for rank in (2, 3, 4, 5)},
    **{(counting.SAFE_ENOUGH, cas): f"a card that at most {cas} cạ can eat" for cas in (0, 1, 2, 3)},
    **{(test, 0): words for test, words in LORE.items()},
}


@jit
def _note_decision(s, sight, tests, thinking, faults, chips, trial, order):
    me, glance, rng = s[at.SEAT], glance_at(sight, True), thinking.own.rng
    undealt = EVERY_CARD & ~(s[at.HAND] | s[at.HAND + 1] | s[at.HAND + 2] | s[at.HAND + 3] | s[at.FACE_UP])
    for place in range(count(sight.loose)):
        for test in range(len(tests)):
            faults[test, place] = trial_fault(tests[test, 0], tests[test, 1], nth(sight.loose, place), sight, glance)
    for _ in range(ORDERS):
        players.shuffle(order, undealt, rng)
        luck = rng[0]
        for place in range(count(sight.loose)):
            at.copy_state(s, 0, trial)
            trial[at.FORCED], rng[0] = nth(sight.loose, place), luck
            players.play_on(trial, order, thinking)
            chips[place] += trial[at.CHIPS + me] / ORDERS


@jit
def _collect(tests, others, thinking, stages, options, faults, chips, s, pile, trial, order):
    """Fills the arrays with `expert`'s decisions, one to a row. Returns the number of hands that it took."""
    filled, hands = 0, 0
    while filled < len(stages) - 12:
        players.shuffle(pile, EVERY_CARD, thinking.own.rng)
        players.deal(s, pile, 4)
        me, hands = hands % 4, hands + 1
        for seat in range(4):
            s[at.STYLE + seat] = policy.EXPERT if seat == me else others[hands % len(others)]
        sight = players.sight_to_discard(s)
        while not s[at.OVER] and sight.stage != LAST:
            if s[at.SEAT] == me:
                stages[filled], options[filled] = glance_at(sight, True).turn, (1 << count(sight.loose)) - 1
                _note_decision(s, sight, tests, thinking, faults[filled], chips[filled], trial, order)
                filled += 1
            play.discard(s, players.pick(s[at.STYLE + s[at.SEAT]], sight, thinking))
            play.take(s, pile, players.eats(s, thinking))
            sight = players.sight_to_discard(s)
    return hands


@jit
def _worth(tests, options, faults, chips):
    """The chips of the discards that these tests pick, added up. Where several cards are left, their mean counts."""
    total = 0.0
    for decision in range(len(options)):
        left = options[decision]
        for test in tests:
            if count(left) > 1:
                least, before = 99, left
                for place in range(policy.MOST_LOOSE):
                    fault = faults[decision, test, place]
                    if before >> place & 1 and fault <= least:
                        left, least = (left if fault == least else 0) | 1 << place, fault
        for place in range(policy.MOST_LOOSE):
            total += chips[decision, place] / count(left) if left >> place & 1 else 0.0
    return total


class Decisions:
    def __init__(self):
        def half(seed):
            size, width = DECISIONS // 2, policy.MOST_LOOSE
            stages, options = np.full(size, LAST_DISCARD), np.zeros(size, np.int64)
            faults, chips = np.zeros((size, len(CANDIDATES), width), np.int8), np.zeros((size, width), np.float32)
            tests, others = ints(list(CANDIDATES)), ints([players.PLAYERS[name] for name in SPARRING])
            room = (ints([0] * size) for size in (at.STATE_SIZE, 52) * 2)
            hands = _collect(tests, others, minds(seed), stages, options, faults, chips, *room)
            return [hands], stages, options, faults, chips

        hands, stages, *arrays = map(np.concatenate, zip(*POOL.map(half, ("search 1", "search 2")), strict=True))
        self.hands, self.known = hands.sum(), {}
        self.by_stage = [[array[stages == stage] for array in arrays] for stage in range(LAST_DISCARD)]

    def worth(self, book, stage):
        """What the book's discards at this stage add to a hand, in chips."""
        tests = tuple(list(CANDIDATES).index(row[:2]) for row in book if row.first <= stage <= row.last)
        if (stage, tests) not in self.known:
            self.known[stage, tests] = _worth(ints(tests), *self.by_stage[stage]) / self.hands
        return self.known[stage, tests]

    def best_addition(self, book, candidates):
        """The gain, and the new book. The highest card stays last."""

        def tried(candidate, place):
            longer = [*book[:place], Row(*candidate), *book[place:]]
            gains = [self.worth(longer, stage) - self.worth(book, stage) for stage in range(LAST_DISCARD)]
            spans = ((first, last) for first in range(LAST_DISCARD) for last in range(first, LAST_DISCARD))
            first, last = max(spans, key=lambda span: sum(gains[span[0] : span[1] + 1]))
            return sum(gains[first : last + 1]), [*book[:place], Row(*candidate, first, last), *book[place:]]

        return max(POOL.map(lambda pair: tried(*pair), [(each, p) for each in candidates for p in range(len(book))]))

    def total(self, book):
        return sum(self.worth(book, stage) for stage in range(LAST_DISCARD))

    def rearranged(self, book):
        """The book with each test in turn taken out, and put back at its best place, turns and threshold."""
        for row in book[:-1]:
            rest = [each for each in book if each != row]
            alike = [each for each in unused_in(rest) if each[0] == row.test]
            book = self.best_addition(rest, alike if row.test in (counting.SMALL, counting.SAFE_ENOUGH) else [row[:2]])[
                1
            ]
        return book


def described(row):
    return f"{CANDIDATES[row[:2]]} ({STAGES[row.first]} to {STAGES[row.last]})"


def unused_in(book):
    """The candidates that may still be added.

    A player is to learn two counts, outs and cạ that could eat, and one limit for a small card. So the tests from
    lore are only measured at the end.
    """
    used = {row[:2] for row in book} | {
        (row.test, rank) for row in book if row.test == counting.SMALL for rank in range(9)
    }
    return [each for each in CANDIDATES if each not in used and each[0] not in LORE]


def search_discards():
    decisions, book = Decisions(), [Row(counting.HIGHEST)]
    while len(book) < MOST_TESTS:
        # A test may pay only once the others have made room for it, so each is judged after they have.
        trials = (decisions.rearranged(decisions.best_addition(book, [each])[1]) for each in unused_in(book))
        longer = max(trials, key=decisions.total)
        if (gain := decisions.total(longer) - decisions.total(book)) < LEAST_GAIN:
            break
        book = longer
        print(f"{gain:+.3f} with {len(book)} tests", flush=True)
    print("\nThe tests, in order:", *map(described, book), sep="\n  ")
    print("\nThe most that the lore would add:")
    for test, words in LORE.items():
        print(f"  {decisions.best_addition(book, [(test, 0)])[0]:+.3f} {words}")
    return book


def search_the_rest(discards):
    base = [Row(test) for test in (counting.GO_U, counting.KEEP_PHOM, counting.LAY_AND_SEND, counting.READ)] + discards
    always = results([Row(counting.EAT), *base], SPARRING, 1_000_000)
    print(f"\nEating always: {interval(always)}. Against that:")
    trials = {f"eat only a chốt, or for {n} more in phỏm": [Row(counting.EAT, n)] for n in (1, 2, 3)}
    trials |= {f"wait for ù tròn on {n} cards": [Row(counting.EAT), Row(WAIT_FOR_TRON, n)] for n in (3, 4)}
    for words, rows in trials.items():
        print(f"  {interval(results(rows + base, SPARRING, 1_000_000) - always, digits=3)} {words}", flush=True)


if __name__ == "__main__":
    search_the_rest(search_discards())
