"""The coach for one sitting: it thinks ahead in the background and remembers its answers."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any

from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice, to_advise
from tutor.coach.options import choices
from tutor.coach.players import bots
from tutor.coach.review import Decision, Verdict, judge
from tutor.coach.search.pricing import PRECISION, ROUGH, Pricing, price, quick_best
from tutor.rules.moves import Moves
from tutor.rules.view import View

_REMEMBERED = 20
"""How many pricings are kept: enough for any one hand. Each holds some megabytes of rollouts."""


class _Stopped(Exception):
    pass


def _make_room(remembered: dict[Any, Any]) -> None:
    if len(remembered) >= _REMEMBERED:
        del remembered[next(iter(remembered))]


class Advisor:
    """Works out what each possible move is worth in chips, in a background thread, and caches recent results."""

    def __init__(self, engine: Engine, tick: Callable[[], None] = lambda: None, seed: int = 0) -> None:
        self.engine, self.seed = engine, seed
        self.tick = tick
        """Called while an answer is awaited. It may raise to stop waiting."""
        self._worker = ThreadPoolExecutor(1)
        self._pricings: dict[tuple[View, float], Future[Pricing]] = {}
        self._verdicts: dict[Decision, Verdict] = {}
        self._closed = False

    def close(self) -> None:
        """Stops the background thread, and abandons any pricing that is unfinished."""
        self._closed = True
        self._worker.shutdown(cancel_futures=True)

    def ready(self) -> bool:
        """Whether the coach can be asked now. It waits for a kernel to load, but never for the compiler."""
        return self.engine.ready(self.tick)

    def think_ahead(self, view: View) -> None:
        """Starts the engine, and if no compiling is needed, begins to price this decision in the background."""
        self.engine.start()
        if self.engine.at_hand and len(choices(view)) > 1:
            self._future(view, ROUGH)
            self._future(view, PRECISION)

    def pricing(self, view: View, precision: float = PRECISION) -> Pricing:
        """Prices every choice of this decision, and waits for the result."""
        future = self._future(view, precision)
        while not wait([future], 0.05).done:
            self.tick()
        return future.result()

    def advice(self, view: View) -> Advice:
        """The move to play now. Until the coach is ready it is the playbook's, so this never waits to compile."""
        forced = len(choices(view)) == 1
        if forced or not self.ready():
            return Advice(view, bots.playbook(view), stand_in=not forced)
        pricing = self.pricing(view)
        return Advice(view, to_advise(view, pricing), pricing)

    def verdict(self, decision: Decision) -> Verdict:
        """The coach's judgement of a decision that was made. It waits for the pricing."""
        if decision not in self._verdicts:
            _make_room(self._verdicts)
            self._verdicts[decision] = judge(self.engine, self.pricing(decision.view, ROUGH), decision.moves, self.tick)
        return self._verdicts[decision]

    def bot_moves(self, name: str, view: View, seed: int) -> Moves:
        """The moves that the named bot plays now. ``expert`` plays for a coach that is not ready."""
        if name == "coach" and self.ready():
            return quick_best(self.engine, view, seed)
        return bots.QUICK_BOTS.get(name, bots.expert)(view, seed)

    def _future(self, view: View, precision: float) -> Future[Pricing]:
        if (key := (view, precision)) not in self._pricings:
            _make_room(self._pricings)
            self._pricings[key] = self._worker.submit(
                price, self.engine, view, self.seed, precision=precision, tick=self._check_open
            )
        return self._pricings[key]

    def _check_open(self) -> None:
        if self._closed:
            raise _Stopped
