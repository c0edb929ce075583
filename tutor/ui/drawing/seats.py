"""One seat at the table: its name plate, its discards, and its cards face up."""

from dataclasses import dataclass

from tutor.notation.card_reader import Row
from tutor.rules.cards import Card
from tutor.session.felt import Felt, Pile, Player, Spot
from tutor.text.language import signed, t
from tutor.text.words import spelling
from tutor.ui.drawing.cards import Size, face
from tutor.ui.drawing.looks import Looks
from tutor.ui.drawing.picture import (
    Align,
    Picture,
    aimed,
    beside,
    flowed,
    heightened,
    label,
    on,
    padded,
    shelves,
    stacked,
)

_LONGEST_MARK = 5


@dataclass(frozen=True)
class SeatArtist:
    """Draws the seats and piles of one table, with cards of one size."""

    felt: Felt
    size: Size
    looks: Looks
    row_gap: int = 0
    """The blank rows between two rows of cards."""

    def side(self, player: Player, width: int, align: Align) -> Picture:
        """Draws a seat at the side of the table, as a column: its name, its discards, and then its other cards."""
        discards, gap = flowed(self._discards(player), width, 1, align), 0 if player.discards else self.row_gap
        cards = stacked([discards, flowed(self._face_up(player, width), width, 2, align, gap)], self.row_gap)
        return [*flowed(self._plate(player), width, 1, align), *cards]

    def across(self, player: Player, width: int, plate_row: bool, near: bool) -> Picture:
        """Draws the near or the far seat in one row. Its name plate gets a row of its own if ``plate_row`` is set."""
        plate = beside(self._plate(player), 1)
        pieces = [flowed(self._discards(player), width), *self._face_up(player, width)]
        if not plate_row:
            return flowed([plate, *pieces], width, 2, "centre")
        cards = heightened(flowed(pieces, width, 3, "centre"), self.row_height)
        return stacked([cards, padded(plate, width, "centre")][:: 1 if near else -1])

    def pile(self, pile: Pile, width: int) -> Picture:
        """A pile of a puzzle, after its label."""
        room = width - len(pile.label) - 1
        groups = [self._group(group, room, pile.melds) for group in pile.groups]
        return self._labelled(pile.label, flowed(groups, room, 2 if self.looks.coloured else 3))

    @property
    def row_height(self) -> int:
        """The rows that a row of cards takes, with its captions."""
        return self.size.height + (self.size.height > 1)

    def _plate(self, player: Player) -> list[Picture]:
        ink = self.looks.ink
        sign = "▸" if player.to_move else "★" if player.rank == 0 else ""
        name = label(f" {sign} {player.name} ", ink("to move")) if sign else label(player.name, "bold")
        chips = [] if player.chips is None else [label(signed(player.chips), ink("gold"))]
        role = [label(f"({player.role})", ink("faint"))] if player.role else []
        pieces = [aimed(name, player.name), *role, *chips]
        for badge in (
            *player.badges,
            *[t("play.badge.due_first")] * player.due_first,
        ):  # The dot stays with what comes before, so that no line begins with one.
            pieces[-1:] = [beside([pieces[-1], label(" ·")]), label(badge)]
        return pieces

    def _discards(self, player: Player) -> list[Picture]:
        if player.face_down:
            return [beside([label("░" * player.face_down, self.looks.ink("back")), label(str(player.face_down))], 1)]
        return [self._trace(card) if card in self.felt.eaten else self._discard(card, by) for card, by in player.row]

    def _discard(self, card: Card, thrower: str) -> Picture:
        picture = self._face(card)
        if thrower:
            ink = self.looks.ink("gold" if card == self.felt.shifted else "faint")
            mark = label(f"←{thrower.split()[-1][:_LONGEST_MARK]}", ink)
            picture = [*picture, *mark] if self.size.height > 1 else beside([picture, mark])
        elif card == self.felt.shifted:
            arrow = label("↪", self.looks.ink("gold"))
            picture = beside([heightened(arrow, self.size.height, 0.5), picture])
        return aimed(heightened(picture, self.row_height), Spot.OFFER if card == self.felt.offer else card)

    def _trace(self, card: Card) -> Picture:
        """A faint placeholder in a row of discards, for a card that was eaten."""
        ink = self.looks.ink("faint")
        caption = label(t("review.eaten"), ink) if self.size.height > 1 else []
        return heightened([*label(f"({spelling(card)})", ink), *caption], self.size.height, 1)

    def _face_up(self, player: Player, width: int) -> list[Picture]:
        pieces: list[Picture] = []
        for meld in player.melds:
            # A strip has no brace to tell it from the discards, and with no colours nothing parts it from the next.
            word = t("ui.tag.laid") if self.size.height == 1 and not (pieces and self.looks.coloured) else ""
            cards = self._group(meld, width - len(word) - bool(word), laid=True)
            pieces.append(self._labelled(word, cards) if word else cards)
        for key, row in (("ate", player.eaten), ("held", player.held)):
            word = t(f"ui.tag.{key}")
            if row:
                pieces.append(self._labelled(word, self._group(row, width - len(word) - 1, marks=False)))
        return pieces

    def _labelled(self, word: str, cards: Picture) -> Picture:
        return beside([heightened(label(word, self.looks.ink("faint")), self.size.height, 0.5), cards], 1)

    def _group(self, cards: Row, width: int, laid: bool = False, marks: bool = True) -> Picture:
        """Draws cards that belong together. A phỏm gets a brace under it."""
        if self.size.height > 1:
            count = max((width + 1) // (self.size.width + 1), 1)
            picture = stacked(
                self._row(cards[at : at + count], laid, marks, width) for at in range(0, len(cards), count)
            )
        else:
            paper = self.looks.ink("face moved" if self.felt.just_moved.issuperset(cards) else "face")
            rows = shelves([self._in_strip(card, marks) for card in cards], width, 1)
            picture = stacked(on(paper, beside(row, 1)) for row in rows)
        return aimed(picture, frozenset(cards)) if laid else picture

    def _row(self, cards: Row, braced: bool, marks: bool, width: int) -> Picture:
        rule, faces = "─" if braced else " ", beside(map(self._face, cards), 1)
        caption = rule.join((self._tag(card) * marks).center(self.size.width, rule) for card in cards)
        # A tag may fill the cell where a corner would go. Then the corner goes beside it, if there is room.
        wider = f"╰{caption.removeprefix(rule)}".removesuffix(rule) + "╯"
        if braced and len(wider) <= width:
            faces, caption = beside([label(" " * (caption[0] != rule)), faces]), wider
        return [*faces, *label(caption, self.looks.ink("faint"))]

    def _in_strip(self, card: Card, marks: bool) -> Picture:
        ((span,),) = self._face(card)
        text = spelling(card)
        if marks and card in self.felt.eaten:
            return label(f"[{text}]", span.style)
        return label(f"+{text}" if card in self.felt.sent else text, span.style)

    def _tag(self, card: Card) -> str:
        return t("ui.tag.eaten") if card in self.felt.eaten else t("ui.tag.sent") if card in self.felt.sent else ""

    def _face(self, card: Card) -> Picture:
        moved = card in self.felt.just_moved or card == self.felt.shifted
        paper = "face moved" if moved else "face eaten" if card in self.felt.eaten else "face"
        return face(card, self.size, self.looks, paper, underlined=moved)
