"""Turning a lesson's or a puzzle's position into a page, whichever of its optional keys are given."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tutor.course.position import Position
from tutor.files.hands.record_files import AnyRecord
from tutor.notation.card_reader import Row
from tutor.rules.analysis import known_finish
from tutor.rules.cards import Card, Cards, points
from tutor.rules.clock import Phase
from tutor.rules.house import HouseRules
from tutor.rules.melds import is_meld
from tutor.rules.moves import DeclareU, Draw, Eat, Moves
from tutor.rules.view import View
from tutor.session.blocks import Block, Grid, Page, Para
from tutor.session.felt import Felt, Group, Hand, Pile, Player
from tutor.session.table.showdown import showdown
from tutor.session.table.views import names_round, public_felt, real_page, seat_page, status
from tutor.text.house import unusual_text
from tutor.text.language import t
from tutor.text.phrases import NAMES, capital, eats_text, joined


def position_page(at: Position, seated: bool = True, labels: bool = True, as_thrown: bool = False) -> Page:
    """The page for a puzzle's position. Without ``seated``, a recorded hand shows only its discards."""
    if not at.record:
        text = (*house_rule_blocks(at.house), *_turns(at))
        return Page(text, _loose_felt(at), after=tuple(_story(at)))
    if not seated:
        return _discards_only(at)
    page = headed_page(at.game.view(), at.record.names, labels, as_thrown)
    return replace(page, text=(*house_rule_blocks(at.game.table.rules), *page.text))


def with_below_turned_up(page: Page, at: Position) -> Page:
    """The page of a recorded position, with the cards of the cửa dưới face up if the record has them."""
    game = at.game
    held = game.hand_of(game.table.clock.after(game.seat))
    if not (held and page.table):
        return page
    own, below, *others = page.table.players
    felt = replace(page.table, players=(own, replace(below, held=tuple(sorted(held - set(below.eaten)))), *others))
    return replace(page, table=felt, after=(*page.after, Para(t("kinds.reading.turned_up"), "quiet", minor=True)))


def example_page(at: Position) -> Page:
    """The page for a lesson's example. Cards that the teacher wrote together as a phỏm are drawn as a group."""
    if at.record:
        return _shown_record(at, at.record)
    page = position_page(at)
    if not (page.table and page.table.hand):
        return page
    hand = replace(page.table.hand, groups=tuple(_parted(page.table.hand.cards)))
    return replace(page, table=replace(page.table, hand=hand))


def _shown_record(at: Position, record: AnyRecord) -> Page:
    """The page for an example that is a recorded hand: its showdown if it is over, or else the table as it stands."""
    game, seat = at.game, at.game.seat if record.learner is None else record.learner
    if game.table.clock.phase is Phase.OVER:
        names = names_round(seat, game.players, record.names)
        return replace(showdown(game, seat, names=names), log=None)
    if at.real:
        return replace(
            real_page(game.view(seat), names=record.names), text=tuple(house_rule_blocks(at.house)), log=None
        )
    return position_page(at)


def _parted(row: Row) -> Iterator[Group]:
    for start in range(len(row)):
        if ends := [end for end in range(start, len(row) + 1) if is_meld(row[start:end])]:
            yield from (Group(part) for part in (row[:start], row[start : ends[-1]]) if part)
            yield from _parted(row[ends[-1] :])
            return
    if row:
        yield Group(row)


def headed_page(view: View, names: Sequence[str] = (), labels: bool = True, as_thrown: bool = False) -> Page:
    """One seat's view, under a line that says how far the hand has come. ``labels`` groups and names phỏm and cạ."""
    page = seat_page(view, labels, names=names, as_thrown=as_thrown)
    facts = [*status(view.table, view.seat), *[t("play.as_thrown")] * (as_thrown and bool(view.table.meals))]
    heading = Para(capital(" · ".join(facts)), "strong")
    return replace(page, text=(heading,), log=page.log and replace(page.log, news=()))


def laying_page(at: Position, view: View, labels: bool = True) -> Page:
    """The page for a position after some or all of the moves of its laying turn."""
    if at.record:
        return headed_page(view, at.record.names, labels)
    table = view.table
    others = tuple(meld.cards for meld in table.melds if meld.owner != view.seat)
    hand = tuple(card for card in at.hand if card in view.hand)
    felt = _loose_felt(Position(hand=hand, eaten=view.eaten, laid=table.melds_of(view.seat), table=others)) or Felt()
    moved = public_felt(table, view.seat, NAMES)
    piles = (*felt.piles, *_pile("you_threw", [table.thrown_by(view.seat)]))
    return Page(table=replace(felt, piles=piles, eaten=at.eaten, sent=moved.sent))


def finished_page(at: Position, view: View, moves: Moves) -> Page:
    """The page for a position after these moves of a laying turn. An ù is shown with its phỏm laid on the table."""
    for move in moves:
        steps = known_finish(view.richest_finish).placings if isinstance(move, DeclareU) else [move]
        view = view.after_all(steps)
    page = laying_page(at, view)
    assert page.table is not None
    hand = page.table.hand and replace(page.table.hand, groups=(Group(tuple(sorted(view.hand)), t("play.left")),))
    felt = replace(page.table, hand=hand if view.hand else None, offer=None, offer_is_chot=False)
    return replace(page, text=(), table=felt)


def house_rule_blocks(rules: HouseRules) -> Iterator[Block]:
    """The house rules that differ from the default, in words."""
    if changed := unusual_text(rules):
        yield Para(t("play.house_rules", rules=changed), "quiet")


def _pile(name: str, groups: Iterable[Cards | Row], melds: bool = False) -> list[Pile]:
    rows: tuple[tuple[Card, ...], ...] = tuple(tuple(sorted(group)) for group in groups if group)
    return [Pile(t(f"play.{name}"), rows, melds)] if rows else []


def _loose_felt(at: Position) -> Felt | None:
    """The cards of a position that has no record. None if it has no cards at all."""
    piles = (
        *_pile("table", at.table, melds=True),
        *_pile("you_laid", at.laid, melds=True),
        *_pile("seen", [at.seen]),
        *_pile("using", [at.using]),
    )
    cards = at.hand or at.cards
    hand = Hand((Group(cards),), t("play.your_hand"), at.eaten, drawn=at.drawn) if cards else None
    felt = Felt(tuple(_at_showdown(at)), hand, piles, offer=at.offer)
    return felt if felt != Felt() else None


def _at_showdown(at: Position) -> Iterator[Player]:
    tied = len({None if each.mom else points(each.hand) for each in at.seats}) < len(at.seats)
    first = at.first_lay or 0 if tied or at.first_lay is not None else None
    for seat, each in enumerate(at.seats):
        badges = {"play.laid_first": seat == first, "play.had_tai": each.tai, "words.cause.mom": each.mom}
        yield Player(NAMES[seat], badges=tuple(t(key) for key, held in badges.items() if held), held=each.hand)


def _turns(at: Position) -> Iterator[Block]:
    players = at.player_count
    if not at.turns:
        if at.players or at.seats or at.ending:
            yield Para(t("play.players", names=NAMES[:players]))
        return
    takes = [t("play.opens"), *(t(f"play.take.{turn}") for turn in at.turns)]
    rounds = -(-len(takes) // players)
    cells = [*takes, *[""] * (rounds * players - len(takes))]
    header = ("", *(t("play.round", number=number + 1) for number in range(rounds)))
    yield Grid(tuple((NAMES[seat], *cells[seat::players]) for seat in range(players)), header)


def _discards_only(at: Position) -> Page:
    """A page with only the discards, for questions whose answer the rest of the table would give away."""
    table = at.game.table
    public = public_felt(table, 0, NAMES)
    players = tuple(Player(each.name, to_move=each.to_move, discards=each.discards) for each in public.players)
    after = []
    if takes := [move for _, move in table.history if isinstance(move, Draw | Eat)]:
        key = "play.just_ate" if isinstance(takes[-1], Eat) else "play.just_drew"
        after.append(Para(t(key, opener=NAMES[0], name=NAMES[table.clock.seat])))
    text = (*house_rule_blocks(at.house), Para(t("play.only_discards", names=NAMES[: len(players)])))
    return Page(text, Felt(players, eaten=public.eaten), after=tuple(after))


def _story(at: Position) -> Iterator[Block]:
    """The eats and the ending in words, for a puzzle that asks who pays."""
    told = at.same_turn or at.turn_of_u_matters
    when = " " + t("play.same_turn" if at.same_turn else "play.later_turn") if told else ""
    story = joined(
        eats_text(at.eats, NAMES[: at.player_count]) if at.eats else t("play.no_eats") if at.who is not None else None,
        t(f"play.ending.{at.ending}", name=NAMES[at.by or 0], when=when) if at.ending else None,
        t("play.pot_held", pot=at.pot) if at.house.chips.ga and at.who is not None else None,
    )
    if story:
        yield Para(story)
