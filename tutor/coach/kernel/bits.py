"""Sets of cards as integers: bit ``16 × suit + rank``. The gaps between suits stop a shift from wrapping."""

from collections.abc import MutableSequence

Ints = MutableSequence[int]
Floats = MutableSequence[float]

COLUMN = 0x0001_0001_0001_0001
"""The bit of rank 0 in each suit. Multiplying a rank's bit by it gives all four cards of that rank."""
ONE_SUIT = 0x3FFE
EVERY_CARD = ONE_SUIT * COLUMN


def count(cards: int) -> int:
    """How many cards the mask holds."""
    return cards.bit_count()


def length(cards: int) -> int:
    """The place of the mask's highest bit, plus one; 0 for no cards."""
    return cards.bit_length()


def points(cards: int) -> int:
    """The sum of the cards' ranks."""
    return (
        count(cards & 0x2AAA * COLUMN)
        + 2 * count(cards & 0x0CCC * COLUMN)
        + 4 * count(cards & 0x30F0 * COLUMN)
        + 8 * count(cards & 0x3F00 * COLUMN)
    )


def rank_of(card: int) -> int:
    return (length(card) - 1) & 15


def ranks_held(cards: int) -> int:
    """The ranks that occur among these cards, as a mask with one bit for each rank."""
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & ONE_SUIT


def whole_ranks(cards: int) -> int:
    """All four cards of each rank that is among these."""
    return ranks_held(cards) * COLUMN


def top_rank(cards: int) -> int:
    """The highest rank among these cards; 0 for no cards."""
    return length(ranks_held(cards) | 1) - 1


def highest(cards: int) -> int:
    """The card of the highest rank, and of the last suit if there are several."""
    return 1 << (length(cards & (COLUMN << top_rank(cards))) - 1)


def ranks_held_twice(cards: int) -> int:
    """The ranks that occur at least twice among these cards, as a mask with one bit for each rank."""
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    return (a & b | c & d | (a | b) & (c | d)) & ONE_SUIT


def ranks_held_thrice(cards: int) -> int:
    """The ranks that occur at least three times among these cards, as a mask with one bit for each rank."""
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    return (a & b & (c | d) | c & d & (a | b)) & ONE_SUIT


def in_runs(cards: int) -> int:
    """Those of the cards that lie in a run of three or more."""
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


def beside(cards: int) -> int:
    """The cards that are one or two ranks from one of these, in its suit."""
    return (cards << 1 | cards << 2 | cards >> 1 | cards >> 2) & EVERY_CARD


def in_cas(cards: int) -> int:
    """Those of the cards that make a cạ with another of them."""
    return cards & (beside(cards) | ranks_held_twice(cards) * COLUMN)


def outs(cards: int) -> int:
    """The other cards that make a phỏm with two of these."""
    touching = cards & cards >> 1
    waited = touching >> 1 | touching << 2 | (cards & cards >> 2) << 1 | ranks_held_twice(cards) * COLUMN
    return waited & EVERY_CARD & ~cards


def same_rank(card: int, cards: int) -> int:
    """Those of ``cards`` that have this card's rank, without the card itself."""
    return cards & ~card & (COLUMN << rank_of(card))


def run_threats(card: int, live: int) -> int:
    """How many cạ among the live cards could eat this one into a run."""
    with_it = live | card
    return count(with_it & with_it >> 1 & with_it >> 2 & (card | card >> 1 | card >> 2))


def threats(card: int, live: int) -> int:
    """How many cạ among the live cards could eat this one."""
    same = count(same_rank(card, live))
    return (same * (same - 1) >> 1) + run_threats(card, live)


def nth(cards: int, index: int) -> int:
    """The card at this place in the mask, counting from 0 at the lowest bit."""
    for _ in range(index):
        cards &= cards - 1
    return cards & -cards


def random_below(rng: Ints, bound: int) -> int:
    """A random number from 0 to ``bound`` − 1. ``rng[0]`` is the state of a 48-bit linear congruential generator."""
    rng[0] = (rng[0] * 0x5DEECE66D + 11) & 0xFFFF_FFFF_FFFF
    return (rng[0] >> 16) * bound >> 32


def random_fraction(rng: Ints) -> float:
    """A random number that is at least 0 and less than 1."""
    return random_below(rng, 1 << 30) / (1 << 30)


def random_card(rng: Ints, cards: int) -> int:
    return nth(cards, random_below(rng, count(cards)))
