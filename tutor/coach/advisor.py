"""The coach for one sitting: it thinks ahead in the background and remembers its answers."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from tutor.coach.engine.loader import Engine
from tutor.coach.explain.advice import Advice
from tutor.coach.players import bots
from tutor.coach.review import Decision, Verdict
from tutor.coach.search.options import as_listed, choices
from tutor.coach.search.pricing import Pricing, price, quick_best
from tutor.rules.moves import Moves
from tutor.rules.view import View

_REMEMBERED = 16
"""How many pricings are kept: enough for any one hand. Each holds some megabytes of rollouts."""


class _Stopped(Exception):
    pass


class Advisor:
    """Works out what each possible move is worth in chips, in a background thread, and caches recent results."""

    def __init__(self, engine: Engine, tick: Callable[[], None] = lambda: None) -> None:
        self.engine = engine
        self.tick = tick
        """Called while an answer is awaited. It may raise to stop waiting."""
        self._worker = ThreadPoolExecutor(1)
        self._pricings: dict[tuple[View, Moves], Future[Pricing]] = {}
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
            self._future(view, ())

    def pricing(self, view: View, also: Moves = ()) -> Pricing:
        """Prices every choice of this decision, and the moves ``also`` as well, and waits for the result."""
        future = self._future(view, () if also in choices(view) else also)
        while not wait([future], 0.05).done:
            self.tick()
        return future.result()

    def advice(self, view: View) -> Advice:
        """The move to play now. Until the coach is ready it comes from ``expert``, so this never waits to compile."""
        listed = choices(view)
        if len(listed) == 1:
            return Advice(view, listed[0])
        if not self.ready():
            return Advice(view, bots.expert(view), stand_in=True)
        pricing = self.pricing(view)
        return Advice(view, pricing.best.moves, pricing)

    def verdict(self, decision: Decision) -> Verdict:
        """The coach's judgement of a decision that was made. It waits for the pricing."""
        moves = as_listed(decision.view, decision.moves)
        pricing = self.pricing(decision.view, moves)
        return Verdict(decision, pricing, pricing.of(moves))

    def bot_moves(self, name: str, view: View, seed: int) -> Moves:
        """The moves that the named bot plays now. ``expert`` plays for a coach that is not ready."""
        if name == "coach" and self.ready():
            return quick_best(self.engine, view, seed)
        return bots.QUICK_BOTS.get(name, bots.expert)(view, seed)

    def _future(self, view: View, also: Moves) -> Future[Pricing]:
        if (view, also) not in self._pricings:
            if len(self._pricings) >= _REMEMBERED:
                del self._pricings[next(iter(self._pricings))]
            self._pricings[view, also] = self._worker.submit(price, self.engine, view, also=also, tick=self._check_open)
        return self._pricings[view, also]

    def _check_open(self) -> None:
        if self._closed:
            raise _Stopped
