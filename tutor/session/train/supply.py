"""Finding a drill's questions in the background, so that the next is ready when it is wanted."""

import random
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from tutor.coach.playbook.principles import Principle
from tutor.course.drills import Finder
from tutor.course.position import Question
from tutor.session.dialog import Dialog
from tutor.text.language import t

_AHEAD = 5


class _Stopped(Exception):
    pass


class Supply:
    """Up to ``count`` questions, of which the next few are always being found. Close it to stop the search."""

    def __init__(
        self, dialog: Dialog, find: Callable[[Finder], Iterable[Question]], count: int, seed: int | None
    ) -> None:
        self.dialog, self._left, self._closed = dialog, count, False
        self._worker, self._coming = ThreadPoolExecutor(1), deque[Future[Question]]()
        self._questions = iter(
            find(Finder(random.Random(seed), dialog.settings.rules, dialog.engine, self._check_open))
        )
        dialog.engine.prepare()
        for _ in range(_AHEAD):
            self._order_one()

    @classmethod
    def drill(cls, dialog: Dialog, principle: Principle, count: int, seed: int | None = None) -> "Supply":
        """The drill of one principle."""
        return cls(dialog, lambda finder: finder.drill(principle), count, seed)

    @classmethod
    def mixed(cls, dialog: Dialog, principles: list[Principle], seed: int | None = None) -> "Supply":
        """One question on each of these principles."""
        return cls(dialog, lambda finder: map(finder.any_question, principles), len(principles), seed)

    def take(self) -> Question:
        """The next question. If it is not found yet, this waits with a spinner."""
        while not wait([self._coming[0]], 0.05).done:
            self.dialog.front.busy(t("train.finding"))
        self._order_one()
        return self._coming.popleft().result()

    def close(self) -> None:
        self._closed = True
        self._worker.shutdown(cancel_futures=True)

    def _order_one(self) -> None:
        if self._left > 0:
            self._left -= 1
            self._coming.append(self._worker.submit(lambda: next(self._questions)))

    def _check_open(self) -> None:
        if self._closed:
            raise _Stopped
