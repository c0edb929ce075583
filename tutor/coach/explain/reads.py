"""Reading the cửa dưới: what their discards, eats and passed cards tell about which cards they can eat."""

from typing import TYPE_CHECKING

from tutor.coach.explain.contrasts import eaters
from tutor.coach.explain.findings import Fact, fact
from tutor.coach.explain.table_facts import eater_of, free_cas, ties
from tutor.coach.explain.ties import possible_cas
from tutor.rules.cards import Card, Cards, union
from tutor.rules.melds import extensions, is_ca, one_rank
from tutor.rules.view import View

if TYPE_CHECKING:
    from tutor.coach.search.playouts import Clue, Playouts

TELLS = 0.025
"""A clue is worth naming if it moves a chance by this much."""
_NEARLY_SURE = 0.75


def likeliest_cas(card: Card, playouts: "Playouts") -> list[Cards]:
    """The one or two cạ that the cửa dưới most often holds for this card."""
    chances = {ca: float(playouts.below_holds(ca).mean()) for ca in free_cas(card, playouts.view)}
    ranked = sorted(chances, key=lambda ca: -chances[ca])[:2]
    return [ca for ca in ranked if chances[ca] >= 0.7 * chances[ranked[0]]]


def tied_elsewhere(cards: Cards, playouts: "Playouts", least: float = 0.6) -> Fact | None:
    """Explains that an opponent holds one of ``cards`` for an eaten card's phỏm; None if less likely than ``least``."""
    view, found = playouts.view, []
    for seat in set(range(view.clock.players)) - {view.seat}:
        for eaten in view.table.waiting_with(seat):
            for card in cards & union(possible_cas(view)[eaten]):
                found.append((playouts.holdings(seat)[card], card, eaten))
    if not found or max(found)[0] < least:
        return None
    _, card, eaten = max(found)
    return fact("tied", card=card, eaten=eaten, who=eater_of(eaten, view))


def ruled_out(read: Fact, card: Card, unlike: Card, view: View) -> list[Cards]:
    """The cạ for this card that the read makes unlikely, if that is half of them and none for ``unlike``."""
    cas, named = free_cas(card, view), read.cards - {read.details.get("clue"), read.details.get("eaten")}
    hit = [ca for ca in cas if (one_rank(ca) if read.code == "threw_rank" else ca & named)]
    return hit if 2 * len(hit) >= len(cas) and named.isdisjoint(union(free_cas(unlike, view))) else []


def _lowering(clue: "Clue", card: Card, view: View) -> Fact | None:
    """Explains how this clue makes the card safer to throw. None if there is no link that a player could follow."""
    cas = free_cas(card, view)
    if clue.passed:
        ruled_out = [ca for ca in cas if clue.card in extensions(ca)]
        return fact("passed", clue=clue.card, cas=ruled_out[:2]) if ruled_out else None
    if clue.card.rank == card.rank and any(map(one_rank, cas)):
        return fact("threw_rank", clue=clue.card, card=card)
    if completed := [ca for ca in cas if clue.card in extensions(ca)]:
        return fact("threw_beside", clue=clue.card, cas=completed[:2])
    neighbours = frozenset(each for each in union(cas) if is_ca((clue.card, each)))
    return fact("threw_neighbour", clue=clue.card, cards=neighbours) if neighbours else None


def _raising(clue: "Clue", card: Card, playouts: "Playouts") -> Fact | None:
    if clue.passed:
        return None
    ca = likeliest_cas(card, playouts)[0]
    if clue.card.rank == card.rank and not one_rank(ca):
        return fact("threw_bait", clue=clue.card, card=card)
    if any(is_ca((clue.card, each)) for each in ca):
        return fact("threw_spare", clue=clue.card, ca=ca)
    return fact("threw_low", clue=clue.card) if clue.card.rank < min(ca).rank else None


def _told(card: Card, unlike: Card | None, playouts: "Playouts") -> dict["Clue", float]:
    """How much each clue raises the chance that ``card`` can be eaten. An effect shared by ``unlike`` is taken off."""
    own = playouts.told_by(playouts.below_has_a_ca_for(card))
    if unlike is None:
        return own
    other = playouts.told_by(playouts.below_has_a_ca_for(unlike))
    return {clue: sorted((0.0, own[clue], own[clue] - other[clue]))[1] for clue in own}


def why_safer(
    card: Card, playouts: "Playouts", unlike: Card | None = None, least: float = TELLS
) -> tuple[float, Fact] | None:
    """Finds the clue that does most to make a discard safe. Returns its strength and a fact, or None.

    Each clue is left out in turn, to see how the risk changes. With ``unlike``, a clue counts only for making this card
    safer than that one.
    """
    view, told = playouts.view, _told(card, unlike, playouts)
    cas = free_cas(card, view)
    tied = tied_elsewhere(union(cas), playouts)
    needed_by_most = frozenset(each for each in union(cas) if 2 * sum(each in ca for ca in cas) > len(cas))
    if crucial := tied_elsewhere(needed_by_most, playouts, _NEARLY_SURE):
        return 1.0, crucial  # The top strength, as no discard or pass tells as much.
    for clue in sorted(told, key=told.__getitem__):
        found = _lowering(clue, card, view) if told[clue] <= -least else None
        if found and not (tied and found.code == "threw_neighbour"):
            return -told[clue], found
    return (TELLS, tied) if tied else None


def why_riskier(card: Card, playouts: "Playouts", unlike: Card | None = None) -> tuple[float, Fact] | None:
    """Finds the clue that does most to make a discard risky. Returns its strength and a fact, or None."""
    told = _told(card, unlike, playouts)
    for clue in sorted(told, key=lambda clue: -told[clue]):
        found = _raising(clue, card, playouts) if told[clue] >= TELLS else None
        if found and found.code == "threw_low" and unlike:
            # A low discard hints that the higher cards are in cạ. That makes ``unlike`` risky too, unless it is low.
            found = found if unlike.rank <= min(card.rank - 3, clue.card.rank) else None
        if found:
            return told[clue], found
    return None


def risk_of(card: Card, playouts: "Playouts") -> list[Fact]:
    """Explains how likely a discard is to be eaten: the cạ that could eat it, and the strongest clue."""
    view = playouts.view
    if not free_cas(card, view):
        return [fact("safe", card=card), *ties(card, view)]
    reads = filter(None, (why_safer(card, playouts), why_riskier(card, playouts)))
    return [eaters(card, view), *(read for _, read in sorted(reads, key=lambda read: -read[0])[:1])]
