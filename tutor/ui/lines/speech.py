"""Blocks in plain words, a line at a time."""

from collections.abc import Iterable, Iterator

from tutor.notation.card_reader import Row
from tutor.notation.folding import tidy
from tutor.rules.cards import NO_CARDS, Cards
from tutor.session.blocks import Block, Chart, Grid, Para
from tutor.session.felt import Felt, Hand, Player
from tutor.session.figures import ChipsLost, LikelyCards, PricedMove, PricedMoves
from tutor.text.language import decimal, percent, show, signed, t
from tutor.text.phrases import capital, joined
from tutor.text.speech import spoken
from tutor.text.words import EatenCard, Words

# Nobody can listen to the chances of forty cards, or to every figure of twenty options.
_LIKELIEST, _TOLD_WHOLE = 8, 5


def in_words(text: str) -> str:
    """Text as it is printed in the line mode."""
    return tidy(spoken(text))


def speak(blocks: Iterable[Block]) -> list[str]:
    """The lines that say these blocks."""
    return [in_words(line) for block in blocks for line in _lines(block)]


def _lines(block: Block) -> Iterable[str]:
    match block:
        case Para(text, tone):
            return [joined(t("ui.spoken.not_yet"), text) if tone == "wrong" else text]
        case Chart(_, summary):
            return [summary]
        case Grid(rows, header):
            return [_facts(row[0], zip(header[1:] or [""] * len(row), row[1:], strict=False)) for row in rows]
        case Felt():
            return _table(block)
        case PricedMoves(moves, shared):
            whole = [move for move in moves if len(moves) <= _TOLD_WHOLE or move.best or move.played or move.rival]
            others = [_facts(move.label, [("", signed(move.chips, 1))]) + "." for move in moves if move not in whole]
            return [
                *([t("review.shared", moves=shared)] if shared else []),
                *map(_priced, whole),
                *([joined(t("ui.spoken.other_options"), *map(capital, others))] if others else []),
            ]
        case ChipsLost(heading, causes):
            return [_facts(heading, ((name, signed(chips, 1)) for name, chips in causes))]
        case LikelyCards(heading, chances):
            ranked = sorted(chances, key=lambda each: -each[1])
            named = [(show(card), percent(chance)) for card, chance in ranked[:_LIKELIEST]]
            rest = [(t("ui.spoken.any_other"), percent(chance)) for _, chance in ranked[_LIKELIEST:][:1]]
            return [_facts(heading, [*named, *rest])]


def _facts(subject: str, facts: Iterable[tuple[str, str]]) -> str:
    """A line such as "Lan: discards …; chips +1": a subject, then those of its facts that are not empty."""
    said = [joined(spoken(name), spoken(value).strip()) for name, value in facts if spoken(value).strip()]
    said = [*(each.removesuffix(".") for each in said[:-1]), *said[-1:]]
    return f"{spoken(subject).strip()}: {'; '.join(said)}" if said else subject


def _cards(cards: Row, eaten: Cards = NO_CARDS) -> str:
    return show([EatenCard(card) if card in eaten else card for card in cards]) if cards else ""


def _groups(groups: Iterable[Row], eaten: Cards) -> str:
    return Words(" · ").join(_cards(group, eaten) for group in groups)


def _table(felt: Felt) -> Iterator[str]:
    # With a hand to play, the cửa trên comes first, as their discard does.
    players = (*felt.players[-1:], *felt.players[:-1]) if felt.hand else felt.players
    yield from (_player(player, felt) for player in sorted(players, key=lambda player: player.rank or 0))
    yield from (_facts(pile.label, [("", _groups(pile.groups, felt.eaten))]) for pile in felt.piles)
    if felt.sent:
        yield t("ui.spoken.sent", cards=felt.sent)
    if felt.offer and (felt.offer_is_chot or not felt.players):
        yield _facts(
            t("play.offer"), [("", t("ui.spoken.chot", card=felt.offer) if felt.offer_is_chot else show(felt.offer))]
        )
    if felt.hand:
        yield _hand(felt.hand)


def _player(player: Player, felt: Felt) -> str:
    thrown = [
        t("ui.spoken.lost" if card in felt.eaten else "ui.spoken.moved", card=card, name=by)
        if by or card in felt.eaten
        else show(card)
        for card, by in player.row
    ]
    facts = [
        ("", t("ui.spoken.face_down", count=player.face_down) if player.face_down else ""),
        (t("play.discards"), Words(", ").join(thrown)),
        (t("play.has_eaten"), _cards(player.eaten)),
        *((t("play.meld"), _cards(meld, felt.eaten)) for meld in player.melds),
        (t("ui.spoken.held"), _cards(player.held)),
        (t("play.chips"), "" if player.chips is None else signed(player.chips)),
        *(("", badge) for badge in (*player.badges, *[t("play.badge.due_first")] * player.due_first)),
    ]
    return _facts(f"{player.name} ({player.role})" if player.role else player.name, facts)


def _hand(hand: Hand) -> str:
    unlabelled = t("ui.spoken.loose") if any(group.label for group in hand.groups) else ""
    labels = [group.label or unlabelled for group in hand.groups]
    groups = Words("; ").join(
        joined(label and f"{label}:", show(group.cards)) for label, group in zip(labels, hand.groups, strict=True)
    )
    marks = {"eaten": hand.eaten, "bound": hand.bound, "drawn": hand.drawn}
    return joined(
        Words(hand.title, ": ", groups, "."),
        *(t(f"ui.spoken.{key}", cards=cards) for key, cards in marks.items() if cards),
    )


def _priced(move: PricedMove) -> str:
    error = f" ± {decimal(max(move.error, 0.1), '.1f')}" if move.error else ""
    facts = [
        ("", t("review.yours") * move.played),
        ("", t("coach.grade.best") * move.best),
        (t("play.chips"), signed(move.chips, 1) + error),
        (t("review.eaten"), "" if move.eaten is None else percent(move.eaten)),
        (t("review.u"), percent(move.u)),
        (t("review.mom"), percent(move.mom)),
    ]
    return _facts(move.label, facts)
