"""Explaining why one move ends in a better place on points, or pays less for somebody else's ù."""

from tutor.coach.explain import danger
from tutor.coach.explain.arrivals import cards_coming_in
from tutor.coach.explain.comparison import Comparison, foremost, less
from tutor.coach.explain.findings import Fact, Story, fact, telling
from tutor.coach.explain.table_facts import IDLE, bears_den, chot_risks_den, role, third_eat_looms, where_to_send
from tutor.coach.kernel import accounts as entry
from tutor.coach.search.playouts import any_of, per_card
from tutor.rules.cards import points
from tutor.rules.clock import Phase
from tutor.rules.melds import openings
from tutor.rules.moves import Lay, Send


def _fed(both: Comparison, cause: str, link: str) -> Story:
    """Explains that the worse move's discards are eaten more, and adds the fact ``link``, e.g. that this feeds an ù."""
    story = danger.eaten_now(both) if cause == "fed" else danger.eaten_later(both)
    said_already = any(each.code == "third_eat" for each in story.facts)
    return story if said_already else story._replace(facts=(*story.facts, fact(link)))


def _real_causes(both: Comparison, part: int) -> dict[str, float]:
    """``both.causes(part)``, without "discard eaten" or "phỏm sent to" unless the worse move makes that likelier."""
    causes = both.causes(part)
    for name, column in (("fed", entry.WAS_EATEN), ("fed_later", entry.FED_LATER), ("received", entry.RECEIVED)):
        if both.behind.chance(column) <= both.ahead.chance(column):
            del causes[name]
    return causes


def others_u(both: Comparison) -> Story:
    """Explains why the worse move pays more for other players' ù."""
    eaten_more = both.ahead.option.eaten > both.behind.option.eaten + 0.02
    if eaten_more and bears_den(both.view):
        return Story("den_chot", "chot-an-toan", (fact("passes_den_on"),))
    causes = _real_causes(both, entry.OTHERS_U)
    cause = max(causes, key=causes.__getitem__)
    opened = _opened(both) if both.view.phase is Phase.LAY else None
    sending = (opened, fact("sends_make_u")) if opened else ()
    if cause in ("fed", "fed_later"):
        for_the_chot = cause == "fed" and chot_risks_den(both.view)
        link = "feeds_den" if third_eat_looms(both.view) else "chot_feeds_den" if for_the_chot else "feeds_u"
        story = _fed(both, cause, link)
        return Story("others_u", story.theme, (*story.facts, *sending))
    if sending:
        return Story("others_u", "ha", sending)
    if both.ahead.option.u > both.behind.option.u + 0.01:
        story = cards_coming_in(both, entry.U)
        return story._replace(heading="others_u", facts=(*story.facts, fact("own_u_first")))
    if eaten_more and both.view.clock.chot and both.view.table.rules.den_chot:
        return Story("den_chot", "chot-an-toan", (fact("eater_bears_den"),))
    if eaten_more and both.view.clock.eat_adds_a_turn:
        return Story("others_u", "danh", (fact("shifts_turns"),))
    return Story("others_u", "danh", ())


def places(both: Comparison) -> Story:
    """Explains why the worse move ranks lower when the points are counted."""
    causes = _real_causes(both, entry.PLACES)
    causes = {name: chips for name, chips in causes.items() if name not in ("own_u", "mom")}
    cause = max(causes, key=causes.__getitem__)
    opened = _opened(both)
    gone, kept = both.ahead.discard, both.behind.discard
    lighter = gone and kept and gone.rank > kept.rank and causes["same"] > causes[cause] / 3
    if cause in ("fed", "fed_later") and not lighter:
        story = _fed(both, cause, "feeds_a_meld")
        sends = [opened] if opened and causes.get("received", 0) > causes[cause] / 4 else []
        return Story("places", story.theme, (*sends, *story.facts))
    if both.view.phase is Phase.LAY:
        if opened and cause == "received":
            return Story("sends", "ha", (opened,))
        if points(both.behind.view.hand) > points(both.ahead.view.hand):
            return _laying(both)
        return Story("sends", "ha", (opened,)) if opened else cards_coming_in(both, entry.PLACES)
    story = cards_coming_in(both, entry.PLACES)
    weight = _weight(both)
    if story.theme == "phom" or not weight:
        return story
    if story.facts and (cause == "came_in" or weight[0].code == "stuck_with"):
        level = any(each.code == "gives_up_too" for each in story.facts)
        far_lighter = gone and kept and gone.rank - kept.rank >= 5
        if weight[0].code == "heavier" and (level or far_lighter):
            return story._replace(facts=(*story.facts[:2], *weight))
        return story
    codes = {each.code for each in story.facts}
    one_sided = codes & {"gives_up", "gives_up_and_regrouping"} and not codes & {"gives_up_too", "gives_up_fewer"}
    also = story.facts[:1] if one_sided else _worth_a_ca(both)
    return Story("points", "danh", (*weight, *also)[: max(len(weight), 2)])


def _worth_a_ca(both: Comparison) -> tuple[Fact, ...]:
    """A caveat: the better move breaks up a cạ to get rid of points, while the worse move keeps every cạ."""
    gone, kept = both.ahead.discard, both.behind.discard
    if gone and kept and (own := role(gone, both.view)).code == "waits" and role(kept, both.view).code in IDLE:
        return (telling("worth_a_ca", cas=own.details["cas"], cards=own.details["cards"]),)
    return ()


def _opened(both: Comparison) -> Fact | None:
    """Explains that the worse move lets others send certain cards to the seat's phỏm. None if it does not."""
    open_after = [openings(side.view.table.melds_of(both.view.seat)) for side in (both.behind, both.ahead)]
    cards = (open_after[0] - open_after[1]) & both.view.unseen
    melds = [meld for meld in both.behind.view.table.melds_of(both.view.seat) if openings([meld]) & cards]
    return fact("opens_sends", melds=melds, cards=cards) if cards else None


def _laying(both: Comparison) -> Story:
    ahead, behind = both.ahead, both.behind
    left = behind.view.hand
    counts = [
        fact("leaves_cards", cards=left, points=points(left)),
        telling("leaves_only", points=points(ahead.view.hand)),
    ]
    laid = [{move.cards for move in side.option.moves if isinstance(move, Lay)} for side in (ahead, behind)]
    sent = frozenset(move.card for move in ahead.option.moves if isinstance(move, Send))
    if missed := sent & {*left, behind.discard}:
        return Story("sends", "gui", (telling("missed_send", cards=missed), *counts))
    if laid[0] and laid[0] != laid[1]:
        return Story("points", "ha", (telling("better_lay", melds=sorted(laid[0], key=sorted)), *counts))
    return Story("points", "danh", tuple(counts))


def _weight(both: Comparison) -> list[Fact]:
    """Explains a gap in points: the worse move is left holding a card, or the better move gets to send one."""
    ahead, behind = both.ahead, both.behind
    gone, kept = ahead.discard, behind.discard
    stays = less(per_card(behind.sets(entry.LEFT)), per_card(ahead.sets(entry.LEFT)))
    if gone and kept:
        sent, other = (
            float(any_of(side.sets(entry.SENT), [card]).mean()) for side, card in ((ahead, kept), (behind, gone))
        )
        heavier = (gone.rank - kept.rank) * stays[gone]
        facts = [telling("heavier", card=gone, other=kept, points=gone.rank - kept.rank)] if heavier > 0 else []
        if sent > other + (0.15 if facts else 0.05) and sent * kept.rank - other * gone.rank > heavier / 2:
            fits = filter(None, [where_to_send(kept, both.view)])
            less_often = [telling("less_sendable", card=gone, chance=other)] if other > 0.02 else []
            return [*fits, fact("can_be_sent", card=kept, chance=sent), *less_often, *facts]
        if facts:
            return facts
    others = {card: stays[card] * card.rank for card in both.view.hand - {gone} if stays[card] > 0.05}
    return [fact("stuck_with", cards=cards)] if (cards := foremost(others, 2)) else []
