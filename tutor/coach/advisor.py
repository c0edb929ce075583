"""The coach for one sitting: it thinks ahead in the background and remembers its answers."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from tutor.coach import bots
from tutor.coach.engine import ENGINE
from tutor.coach.explain.advice import Advice
from tutor.coach.options import as_listed, choices
from tutor.coach.review import Decision, Verdict
from tutor.coach.search import Pricing, coach, price
from tutor.rules.moves import Moves
from tutor.rules.view import View

_REMEMBERED = 16
"""Enough for any one hand. Each pricing keeps some megabytes of rollouts."""


class _Stopped(Exception):
    pass


class Advisor:
    def __init__(self, tick: Callable[[], None] = lambda: None) -> None:
        self.tick = tick
        """Called while an answer is awaited. It may raise to stop waiting."""
        self._worker = ThreadPoolExecutor(1)
        self._pricings: dict[tuple[View, Moves], Future[Pricing]] = {}
        self._closed = False

    def close(self) -> None:
        self._closed = True
        self._worker.shutdown(cancel_futures=True)

    def ready(self) -> bool:
        return ENGINE.ready(self.tick)

    def think_ahead(self, view: View) -> None:
        ENGINE.start()
        if ENGINE.at_hand and len(choices(view)) > 1:
            self._future(view, ())

    def pricing(self, view: View, also: Moves = ()) -> Pricing:
        future = self._future(view, () if also in choices(view) else also)
        while not wait([future], 0.05).done:
            self.tick()
        return future.result()

    def advice(self, view: View) -> Advice:
        """Never waits for the compiler."""
        listed = choices(view)
        if len(listed) == 1:
            return Advice(view, listed[0])
        if not self.ready():
            return Advice(view, bots.expert(view), stand_in=True)
        pricing = self.pricing(view)
        return Advice(view, pricing.best.moves, pricing)

    def verdict(self, decision: Decision) -> Verdict:
        moves = as_listed(decision.view, decision.moves)
        pricing = self.pricing(decision.view, moves)
        return Verdict(decision, pricing, pricing.of(moves))

    def bot_moves(self, name: str, view: View, seed: int) -> Moves:
        if name == "coach" and self.ready():
            return coach(view, seed)
        return bots.QUICK_BOTS.get(name, bots.expert)(view, seed)

    def _future(self, view: View, also: Moves) -> Future[Pricing]:
        if (view, also) not in self._pricings:
            if len(self._pricings) >= _REMEMBERED:
                del self._pricings[next(iter(self._pricings))]
            self._pricings[view, also] = self._worker.submit(price, view, also=also, tick=self._check_open)
        return self._pricings[view, also]

    def _check_open(self) -> None:
        if self._closed:
            raise _Stopped
