"""The learner's own cards, grouped as a player would hold them."""

from collections.abc import Iterable

from tutor.rules import solver
from tutor.rules.cards import NO_CARDS, UNKNOWN, Cards, union
from tutor.rules.eating import bound_cards
from tutor.rules.melds import cas_in, extensions
from tutor.rules.view import View
from tutor.session.felt import Group, Hand
from tutor.text.language import t


def arranged_hand(view: View, labels: bool = True, drawn: Cards = NO_CARDS) -> Hand:
    """Groups the hand as phỏm, cạ that can still be completed, other cạ and the rest. Without ``labels``, sorts it."""
    title = t("play.your_hand")
    best = solver.best_finish(view.hand, view.eaten if view.honest else NO_CARDS) if labels else None
    if best is None:
        return Hand((Group(tuple(sorted(view.hand))),), title, view.eaten, drawn=drawn & view.hand, sortable=True)
    may_come = view.unseen | {view.table.offer} if view.clock.seat == view.seat else view.unseen
    live = [ca for ca in cas_in(best.left) if extensions(ca) & may_come]
    dead = cas_in(best.left - union(live))
    groups = [
        *(Group(tuple(sorted(meld)), t("play.meld")) for meld in best.melds),
        *_clustered(live, t("play.ca")),
        *_clustered(dead, t("play.dead_ca")),
        Group(tuple(sorted(best.left - union([*live, *dead])))),
        Group((UNKNOWN,) * view.forgotten),
    ]
    bound = bound_cards(view.hand, view.eaten)
    return Hand(tuple(group for group in groups if group.cards), title, view.eaten, bound, drawn & view.hand, True)


def _clustered(cas: Iterable[Cards], label: str) -> list[Group]:
    """Groups overlapping cạ together for display. A group of several is labelled with their number."""
    clusters: list[list[Cards]] = []
    for ca in cas:
        joining = [cluster for cluster in clusters if ca & union(cluster)]
        clusters = [cluster for cluster in clusters if cluster not in joining]
        clusters.append([ca, *(other for cluster in joining for other in cluster)])
    groups = [
        Group(tuple(sorted(union(each))), label if len(each) == 1 else t("play.several", count=len(each), what=label))
        for each in clusters
    ]
    return sorted(groups, key=lambda group: group.cards[-1])
