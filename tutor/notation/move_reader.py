"""Moves as they are typed or recorded, in either language."""

import re
from typing import NamedTuple

from tutor.notation.card_reader import LONGEST_TEXT, Row, read_card, read_distinct
from tutor.notation.card_words import rank_named
from tutor.notation.folding import excerpt, fold, nearest, says, tidy
from tutor.rules.cards import NO_CARDS, RANK_LETTERS, UNKNOWN, Card, Cards
from tutor.rules.errors import Ambiguous, IllegalMove, Unreadable, because
from tutor.rules.legality import sends_of, verify, why_nowhere_to_send
from tutor.rules.moves import DeclareU, Discard, Draw, Eat, Lay, Move, Moves, Send
from tutor.rules.view import View

_NAMES = {
    "draw": "draw draws drew boc rut",
    "eat": "eat eats ate an",
    "discard": "discard discards discarded throw throws threw danh vut",
    "lay": "lay lays laid meld ha",
    "send": "send sends sent gui goi",
    "u": "u",
}
_VERBS = {name: verb for verb, names in _NAMES.items() for name in names.split()}
_SHORT_VERBS = {"u": "ù", "an": "ăn", "ha": "hạ"}  # With other diacritics they are everyday words, such as ừ.
_SPELT_VERBS = ("draw", "eat", "discard", "lay", "send", "bốc", "ăn", "đánh", "gửi")
_FIRST_WORD = re.compile(r"\W*([^\W\d_]+)(.*)", re.DOTALL)
_TO = re.compile(r"\b(?:to|onto|on|v[aà]o|sang)\b|->|→|>", re.IGNORECASE)
_DREW = re.compile(r"^\s*(?:[dđ][uư][oợ]c|l[eê]n)\b", re.IGNORECASE)
_THEN = re.compile(r"\b(?:r[oồ]i|xong|v[aà]|then|and)\W*$", re.IGNORECASE)
_CHOT = re.compile(r"^\s*(?:c[aâ]y )?ch[oố]t\b", re.IGNORECASE)
FORGOTTEN = re.compile(
    r"(?:ch[iị]u,? )?(?:(?:c[aâ]y|con) (?:g[iì] )?)?"
    r"(?:(?:kh[oô]ng|ko|k(?! r)|ch[aẳ]ng|ch[aả]) (?:nh[oớ]|r[oõ]|bi[eế]t)(?: n[uữ]a| r[oõ])?"
    r"|qu[eê]n(?: m[aấ]t)?(?: r[oồ]i)?)"
    r"|(?:i )?(?:(?:don['’]?t|do not|can['’]?t) (?:remember|know)|forgot(?:ten)?)|unknown",
    re.IGNORECASE,
)
"""The ways of saying “I don't remember”. “k ro” is K♦."""
_AFTER_VERB = {"", "bai", "noc", "tron", "gui", "card", "a card"}


def read_move(text: str, view: View | None = None) -> Move:
    """Reads one move. With no verb, one card is a discard, and several cards are a lay.

    Given the mover's ``view``, ``send 8h`` need not name a phỏm, and ``eat Jh`` must name the card on offer.
    """
    return _move(text, view, NO_CARDS)


def read_seen_move(text: str, view: View) -> tuple[Move, Card | None]:
    """Reads a move, where a draw may name its card, as in ``draw 7c``. Returns the move and that card, if any.

    The card of a draw or of a discard may be ``unknown``.
    """
    verb, rest = _verb_and_rest(text)
    if verb in ("draw", "discard") and FORGOTTEN.fullmatch(_DREW.sub("", rest).strip(" :.!")):
        return (Draw(), UNKNOWN) if verb == "draw" else (Discard(UNKNOWN), None)
    if verb == "draw" and not _is_bare(rest):
        return Draw(), read_card(_DREW.sub("", rest))
    return read_move(text, view), None


def split_moves(text: str) -> list[str]:
    """A line as the moves in it: a new one starts at each verb, as in "ăn, hạ 5 6 7 cơ, đánh K bích"."""
    moves: list[list[str]] = [[]]
    for word in tidy(text).split():
        after_u = [_VERBS.get(fold(each)) for each in moves[-1]] == ["u"]
        if is_verb(word.strip(",;.")) and moves[-1] and not after_u:
            moves.append([])
        moves[-1].append(word)
    return [_THEN.sub("", " ".join(words)).strip(",;. ") for words in moves]


def read_typed_move(text: str, view: View) -> Move:
    """Reads a move at a prompt, where a card of the hand needs no suit if it is the only one of its rank."""
    return _move(text, view, view.hand)


def _is_bare(rest: str) -> bool:
    return fold(rest).strip(" .!") in _AFTER_VERB


def _as_letter(text: str) -> str:
    """Turns a rank's name, such as "già", into its letter. Any other text is returned as it is."""
    return RANK_LETTERS[rank] if (rank := rank_named(text)) else text


def _move(text: str, view: View | None, shown: Cards) -> Move:
    verb, rest = _verb_and_rest(text)
    bare = _is_bare(rest)
    if verb == "draw" and bare:
        return Draw()
    if verb == "draw":
        raise Unreadable(because("draw_alone"))
    if verb == "u" and bare:
        return DeclareU()
    if verb == "eat":
        return Eat() if bare else _eat_named(rest, view)
    if verb == "discard":
        return Discard(read_card(_as_letter(rest), shown))
    if verb == "lay":
        return _lay(rest, shown)
    if verb == "send":
        return _send(rest, view)
    cards = _bare_cards(rest, shown)
    return Discard(cards[0]) if len(cards) == 1 else Lay(frozenset(cards))


class Placing(NamedTuple):
    """Cards typed on a laying turn. ``verb`` is "lay", "send" or None; ``onto`` is a card of the phỏm to send to."""

    verb: str | None
    cards: Row
    onto: Card | None = None


def read_placing(text: str, hand: Cards) -> Placing | None:
    """Reads a lay, a send of any number of cards, or cards with no verb. Returns None for any other move.

    ``send 8h 5h`` sends both cards if 5♥ is in the hand. Otherwise it sends 8♥ to the phỏm that has 5♥.
    """
    verb, rest = _verb_and_rest(text)
    if verb == "send":
        sent, *where = _TO.split(rest, maxsplit=1)
        named, targets = read_distinct(sent, hand), read_distinct(where[0]) if where else ()
        cards = named if where else (*named[:1], *(card for card in named[1:] if card in hand))
        return Placing(verb, cards, next((card for card in (*targets, *named) if card not in cards), None))
    if verb == "lay":
        return Placing(verb, read_distinct(rest, hand))
    return None if verb else Placing(None, _bare_cards(rest, hand))


def _verb_and_rest(text: str) -> tuple[str | None, str]:
    if len(text) > LONGEST_TEXT:
        raise Unreadable(because("text_too_long", limit=LONGEST_TEXT))
    text = tidy(text)
    match = _FIRST_WORD.match(text)
    if not match or not is_verb(match[1]):
        return None, text
    verb = _VERBS[fold(match[1])]
    return verb, _CHOT.sub("", match[2]) if verb in ("eat", "discard") else match[2]


def starts_with_verb(text: str) -> str | None:
    """The verb of the move that the text starts with, as a record spells it; None if it starts with none."""
    return _verb_and_rest(text)[0]


def is_verb(word: str) -> bool:
    """Whether the word names a move, in either language."""
    return says(word, _SHORT_VERBS[bare]) if (bare := fold(word)) in _SHORT_VERBS else bare in _VERBS


def _eat_named(text: str, view: View | None) -> Eat:
    card = read_card(text, [view.table.offer] if view and view.table.offer else [])
    if view and view.table.offer not in (None, card):
        raise IllegalMove(because("not_on_offer", 6, card=card, offer=view.table.offer))
    return Eat()


def _lay(text: str, shown: Cards) -> Lay:
    if cards := read_distinct(text, shown):
        return Lay(frozenset(cards))
    raise Unreadable(because("no_card"))


def _send(text: str, view: View | None) -> Send:
    sent, *where = _TO.split(text, maxsplit=1)
    cards = (read_card(sent), *read_distinct(where[0])) if where else read_distinct(sent)
    if not cards:
        raise Unreadable(because("no_card"))
    card, *targets = cards
    if targets:
        return Send(card, targets[0])
    if view is None:
        raise Unreadable(because("send_where", card=card))
    sends = sends_of(card, view)
    if len(sends) > 1:
        raise Ambiguous(because("send_which", card=card, sends=sends))
    if not sends:
        raise IllegalMove(why_nowhere_to_send(card, view))
    return sends[0]


def _bare_cards(text: str, shown: Cards) -> Row:
    try:
        cards = read_distinct(text, shown)
    except Unreadable as error:
        if error.reason.code != "not_a_card" or text.strip()[:1].isdigit():
            raise
        cards = ()
    if not cards:
        guess = nearest("".join(text.split()[:1]), _SPELT_VERBS)
        raise Unreadable(because("misspelt_move" if guess else "not_a_move", text=excerpt(text), verbs=guess))
    return cards


def read_decision(text: str, view: View) -> Moves:
    """The legal moves of one decision, parted by semicolons. Raises a ``PhomError`` if they are not that."""
    moves: Moves = ()
    for part in text.split(";"):
        moves += (read_move(part, after := view.after_all(moves)),)
        verify(after, moves[-1])
    return moves
