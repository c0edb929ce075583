"""A lesson's or a puzzle's position, drawn from whichever keys it has."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.course.position import Position
from tutor.notation.card_reader import Row
from tutor.progress.settings import Settings
from tutor.rules.house import HouseRules
from tutor.rules.melds import is_meld
from tutor.rules.moves import Draw, Eat
from tutor.rules.view import View
from tutor.session.screen import Block, Grid, Group, Hand, Para
from tutor.session.table.views import arranged_hand, discards_text, names_round, status, table_grid
from tutor.text.language import show, t
from tutor.text.phrases import NAMES, capital, joined


def position_blocks(at: Position, seated: bool = True) -> tuple[Block, ...]:
    """``seated``: a record is seen from the seat to move, with its hand. Otherwise only its discards show."""
    if at.record:
        return (
            (*house_rule_blocks(at.game.table.rules), *seat_blocks(at.game.view())) if seated else tuple(_discards(at))
        )
    return (*house_rule_blocks(at.house), *_turns(at), *_ending(at), *_cards(at))


def example_blocks(at: Position) -> tuple[Block, ...]:
    """For showing, not asking: a gap sets off each phỏm that the teacher wrote side by side."""
    return tuple(
        replace(block, groups=tuple(_parted(block.cards))) if isinstance(block, Hand) and not at.record else block
        for block in position_blocks(at)
    )


def _parted(row: Row) -> Iterator[Group]:
    for start in range(len(row)):
        if ends := [end for end in range(start, len(row) + 1) if is_meld(row[start:end])]:
            yield from (Group(part) for part in (row[:start], row[start : ends[-1]]) if part)
            yield from _parted(row[ends[-1] :])
            return
    if row:
        yield Group(row)


def seat_blocks(view: View) -> tuple[Block, ...]:
    heading = Para(capital(" · ".join(status(view.clock, view.seat))), "strong")
    return heading, table_grid(view, names_round(view.seat, view.clock.players)), arranged_hand(view)


def draft_blocks(at: Position, view: View) -> tuple[Block, ...]:
    """The position part of the way through its laying turn."""
    if at.record:
        return seat_blocks(view)
    others = tuple(meld.cards for meld in view.table.melds if meld.owner != view.seat)
    hand = tuple(card for card in at.hand if card in view.hand)
    return tuple(_cards(Position(hand=hand, eaten=view.eaten, laid=view.table.melds_of(view.seat), table=others)))


def house_rule_blocks(rules: HouseRules) -> Iterator[Block]:
    """The house rules that differ from the default, in words."""
    default, own = Settings().flat(), Settings(rules=rules).flat()
    changed = [
        t(f"play.house.{key.replace('.', '_')}", value=value) for key, value in own.items() if value != default[key]
    ]
    if changed:
        yield Para(t("play.house_rules", rules="; ".join(changed)), "quiet")


def _cards(at: Position) -> Iterator[Block]:
    facts = {
        "table": " · ".join(map(show, at.table)),
        "you_laid": " · ".join(map(show, at.laid)),
        "seen": at.seen and show(at.seen),
        "offer": at.offer and show(at.offer),
        "using": at.using and show(at.using),
    }
    if rows := tuple((t(f"play.{key}"), text) for key, text in facts.items() if text):
        yield Grid(rows)
    if cards := at.hand or at.cards:
        yield Hand((Group(cards),), t("play.your_hand"), at.eaten, drawn=at.drawn)


def _turns(at: Position) -> Iterator[Block]:
    players = at.players or 4
    if not at.turns:
        if at.players and not at.ending:
            yield Para(t("play.players", names=NAMES[:players]))
        return
    takes = [t("play.opens"), *(t(f"play.take.{turn}") for turn in at.turns)]
    rounds = -(-len(takes) // players)
    takes += [""] * (rounds * players - len(takes))
    header = ("", *(t("play.round", number=number + 1) for number in range(rounds)))
    yield Grid(tuple((NAMES[seat], *takes[seat::players]) for seat in range(players)), header)


def _discards(at: Position) -> Iterator[Block]:
    table = at.game.table
    yield from house_rule_blocks(at.house)
    yield Grid(
        tuple((NAMES[seat], discards_text(table, seat)) for seat in range(table.clock.players)),
        ("", t("play.discards")),
    )
    if takes := [move for _, move in table.history if isinstance(move, Draw | Eat)]:
        last = takes[-1]
        yield Para(
            t(
                "play.just_ate" if isinstance(last, Eat) else "play.just_drew",
                opener=NAMES[0],
                name=NAMES[table.clock.seat],
            )
        )


def _ending(at: Position) -> Iterator[Block]:
    rows = []
    for seat, each in enumerate(at.seats):
        flags = {
            "play.laid_first": seat == (at.first_lay or 0),
            "play.had_tai": each.tai,
            "words.cause.mom": each.mom,
        }
        rows.append(
            (
                NAMES[seat],
                show(each.hand) if each.hand else "",
                ", ".join(t(key) for key, held in flags.items() if held),
            )
        )
    if rows:
        yield Grid(tuple(rows), (t("play.in_turn"), t("play.left"), ""))
    players = len(at.seats) or at.players or 4
    eats = [
        t(
            "play.ate_chot" if meal.chot else "play.ate",
            name=NAMES[meal.eater],
            feeder=NAMES[(meal.eater - 1) % players],
        )
        for meal in at.eats
    ]
    story = joined(
        t("play.players", names=NAMES[:players]) if at.ending else None,
        capital("; ".join(eats)) + "." if eats else t("play.no_eats") if at.who is not None else None,
        t(f"play.ending.{at.ending}", name=NAMES[at.by or 0]) if at.ending else None,
    )
    if story:
        yield Para(story)
