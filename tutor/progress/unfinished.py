"""Saving unfinished hands. Each is saved in a slot, a row of the store, which the copy of phom playing it locks."""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from tutor.files.hands.sittings import Draft, Sitting
from tutor.files.storage.locks import take_lock
from tutor.files.yaml.shapes import dump, load_json
from tutor.progress.mistakes import fingerprint
from tutor.progress.store.database import Store

PRACTICE = "practice"
"""The purpose of the hands of ``phom practice``. A lesson's hand has its lesson and step as its purpose."""

TODAY = "today"
"""The purpose of the hands of the day's training."""

ENTERING = "entering"
"""The purpose of the real hands that are being entered."""

S = TypeVar("S", Sitting, Draft)

_MOST_LOOKED_AT = 100
_GLANCE = 0.1
"""Seconds to wait for a slot's lock, which another copy may hold only to see whether it is free."""


class Slot(Generic[S]):
    """Where one unfinished hand is saved. A running phom locks it, so that no other copy can play the same hand."""

    def __init__(self, store: Store, name: str, holds: type[S], saved_at: float = 0.0) -> None:
        self.store, self.name, self.saved_at = store, name, saved_at
        self.holds: type[S] = holds
        self._lock_file: Path | None = store.path and store.path.with_name("playing") / fingerprint(name)
        self._release: Callable[[], None] | None = None

    def take(self) -> bool:
        """Locks the slot for this run, and tells whether it was free.

        Where no lock can be made it counts as free, since nothing can be saved there either.
        """
        with suppress(OSError):
            if self._lock_file:
                self._release = take_lock(self._lock_file, _GLANCE)
                return self._release is not None
        return True

    def close(self) -> None:
        """Releases the slot. A hand that is saved in it stays there."""
        if self._release and self._lock_file:
            self._release()
            if self.kept() is None:  # Otherwise another copy may be locking this file just now.
                with suppress(OSError):
                    self._lock_file.unlink()
        self._release = None

    def kept(self) -> S | None:
        """The hand that is saved in this slot, if any."""
        rows = self.store.read("unfinished", "WHERE slot = ?", self.name)
        return load_json(self.holds, rows[0]["data"]) if rows else None

    def keep(self, sitting: S) -> None:
        """Saves the sitting in this slot, in place of what was there."""
        self.store.put("unfinished", self.name, time.time(), json.dumps(dump(sitting)))

    def clear(self) -> None:
        """Deletes the slot's hand."""
        self.store.delete("unfinished", "WHERE slot = ?", self.name)


class Unfinished(Generic[S]):
    """The learner's unfinished hands. Each has a ``Slot`` and a purpose: practice, entering, or a lesson's step."""

    def __init__(self, store: Store, holds: type[S]) -> None:
        self.store = store
        self.holds: type[S] = holds

    def all(self, purpose: str) -> list[Slot[S]]:
        """The latest slots that hold a hand for this purpose, such as ``PRACTICE``, newest first, locked or not."""
        clause = "WHERE slot = ?1 OR substr(slot, 1, length(?1) + 2) = ?1 || ' #' ORDER BY rowid DESC LIMIT ?2"
        rows = self.store.read("unfinished", clause, purpose, _MOST_LOOKED_AT, only=["slot", "at"])
        return [Slot(self.store, row["slot"], self.holds, row["at"]) for row in rows]

    def new_slot(self, purpose: str) -> Slot[S]:
        """A new, empty slot for this purpose, already locked for this run."""
        slot = Slot(self.store, f"{purpose} #{secrets.token_hex(8)}", self.holds)
        slot.take()
        return slot

    def take_latest(self, purpose: str, fits: Callable[[S], bool] = lambda sitting: True) -> tuple[Slot[S], S] | None:
        """Locks the latest unfinished hand that passes ``fits`` and is not in use. Returns its slot and the hand."""
        for slot in filter(Slot.take, self.all(purpose)):
            if (sitting := slot.kept()) and fits(sitting):
                return slot, sitting
            slot.close()
        return None

    def latest_free(self, purpose: str) -> tuple[Slot[S], S] | None:
        """The same as ``take_latest``, but without locking the slot."""
        if taken := self.take_latest(purpose):
            taken[0].close()
        return taken
