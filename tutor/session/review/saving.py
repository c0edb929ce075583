"""Saving a puzzle or a lesson from a review, into the user's own lessons folder."""

from collections.abc import Callable

from tutor.coach.review import Verdict
from tutor.course.authoring import free_name, guided_hand_text, puzzle_text, write_new
from tutor.course.library import Library
from tutor.files.hands.record_files import AnyRecord
from tutor.files.storage.places import lessons_folder
from tutor.rules.errors import PhomError
from tutor.session.blocks import Para
from tutor.session.review.verdicts import as_puzzle
from tutor.text.language import error_text, t


class Saving:
    """Saves one hand's decisions as puzzles, or the hand as a lesson. Saving one twice writes no second file."""

    def __init__(self, library: Library, record: AnyRecord, seat: int) -> None:
        self.library, self.record, self.seat = library, record, seat
        self._saved: dict[int | None, Para] = {}

    def puzzle(self, verdict: Verdict) -> Para:
        """Saves a decision as a puzzle. Returns the message to show, which may be an error."""
        question, theme = as_puzzle(self.record, verdict), verdict.theme if verdict.cost else None
        return self._save(verdict.decision.start, "puzzle", lambda name: puzzle_text(question, name, theme))

    def guided_hand(self) -> Para:
        """Saves the hand as a lesson. Returns the message to show, which may be an error."""
        return self._save(None, "hand", lambda name: guided_hand_text(self.record, self.seat, name))

    def _save(self, key: int | None, sort: str, text: Callable[[str], str]) -> Para:
        if key not in self._saved:
            name = free_name(t(f"review.file.{sort}_stem"), lessons_folder(), self.library)
            try:
                write_new(path := lessons_folder() / f"{name}.yaml", text(name))
            except PhomError as error:
                return Para(error_text(error), "bad")
            self._saved[key] = Para(t(f"review.saved_{sort}", name=name, path=str(path)), "good")
        return self._saved[key]
