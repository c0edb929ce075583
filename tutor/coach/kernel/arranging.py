"""Splits a hand into sets, runs and rác in the best way. It tries each choice of sets, and takes runs from the rest."""

from tutor.coach.kernel.bits import COLUMN, count, in_runs, outs, points, ranks_held_thrice, top_rank

IMPOSSIBLE = -1


def chain(cards: int, runs: int) -> int:
    """The cards that can be sent to these runs, one after another."""
    sent = 0
    step = (runs << 1 | runs >> 1) & cards
    while step:
        sent |= step
        step = (step << 1 | step >> 1) & cards & ~sent
    return sent


def runs_house(runs: int, eaten: int) -> bool:
    """Whether the runs can be split so that each eaten card is in a run of its own, of three cards or more."""
    while eaten:
        card = eaten & -eaten
        eaten ^= card
        start = card
        while start >> 1 & runs:
            start >>= 1
        if not runs & start << 1 or not runs >> 2 & start:  # Compiled, a shift past K♣ would turn negative.
            return False
        end = max(card, start << 2)
        piece = (end - start) | end
        if piece & ~runs or piece & eaten:
            return False
        runs &= ~piece
    return True


def _ways(column: int, contested: int) -> int:
    if not column & contested:
        return 1
    return 2 if count(column) == 3 else 6


def _set_from(column: int, way: int) -> int:
    """The cards of one rank to use as a set: all for ``way`` 0, none for 1, and all but one suit for 2 to 5."""
    if way < 2:
        return column if way == 0 else 0
    return column & ~(0x3FFF << 16 * (way - 2))


def arrange(hand: int, eaten: int, table_runs: int, fourths: int, has_laid: bool, laying: bool) -> tuple[int, int, int]:
    """The best split of a hand into sets, runs and rác, as three masks. Cards in none of them are sent.

    Best means the most cards in phỏm, then the fewest points; when laying, the fewest points after the discard. The rác
    is IMPOSSIBLE if an eaten card has no phỏm. ``fourths`` are the cards that could be sent to sets on the table.
    """
    ranks = ranks_held_thrice(hand)
    first = hand & (ranks & -ranks) * COLUMN
    ranks &= ranks - 1
    second = hand & (ranks & -ranks) * COLUMN
    third = hand & (ranks & (ranks - 1)) * COLUMN
    contested = in_runs(hand) | chain(hand, table_runs)
    best, best_cost = (0, 0, IMPOSSIBLE), 1 << 30
    for first_way in range(_ways(first, contested)):
        for second_way in range(_ways(second, contested)):
            for third_way in range(_ways(third, contested)):
                sets = _set_from(first, first_way) | _set_from(second, second_way) | _set_from(third, third_way)
                runs = in_runs(hand & ~sets)
                if eaten and not _houses(sets, runs, eaten):
                    continue
                left = hand & ~sets & ~runs
                if has_laid or sets | runs:
                    left &= ~(chain(left, table_runs) | fourths)
                cost = (
                    (points(left) - top_rank(left)) * 16 + count(left) if laying else count(left) * 256 + points(left)
                )
                if cost < best_cost:
                    best, best_cost = (sets, runs, left), cost
    return best


def _houses(sets: int, runs: int, eaten: int) -> bool:
    in_sets = eaten & sets
    if in_sets & (in_sets >> 16 | in_sets >> 32 | in_sets >> 48) or eaten & ~sets & ~runs:
        return False
    return runs_house(runs, eaten & ~sets)


def loose_cards(hand: int, eaten: int) -> int:
    """The rác of a hand before its laying turn; IMPOSSIBLE if an eaten card has no phỏm."""
    return arrange(hand, eaten, 0, 0, False, False)[2]


def can_eat(card: int, hand: int, eaten: int) -> bool:
    """Whether the hand can eat this card and still give every eaten card a phỏm of its own."""
    if not card & outs(hand & ~eaten):
        return False
    return eaten == 0 or loose_cards(hand | card, eaten | card) != IMPOSSIBLE
