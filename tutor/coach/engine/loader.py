"""Loads the compiled kernel in the background. On first use, another process compiles it into a cache on disk."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from tutor.coach.engine import cache
from tutor.files.storage.background import start_elsewhere
from tutor.files.storage.locks import take_lock
from tutor.notation.folding import tidy
from tutor.rules.errors import Reason, Unavailable, because

Batch = Callable[..., None]

_GIVE_UP_SECONDS = 300
_CRASHES = {-signal.SIGSEGV, -signal.SIGILL, -signal.SIGABRT, 0xC0000005, 0xC000001D}
"""Exit statuses. The last two are Windows's for a bad address and an illegal instruction."""


class CoachMissing(Unavailable):
    """The error for a coach that cannot run, as numba is not installed or broken. The reason says how to get it."""


def load_kernel(folder: Path | None) -> Batch:
    """Loads the kernel, compiling it if need be. Two first runs at once take turns, so only one compiles."""
    from tutor.coach.engine.compiled import compile_batch

    with suppress(Exception):  # A full disk or a closed folder, in whatever words pickle or LLVM find for it.
        if folder and (release := take_lock(folder / cache.LOCK, _GIVE_UP_SECONDS)):
            try:
                if not cache.is_sound(folder):
                    cache.clear(folder)
                batch = compile_batch(str(folder))
                cache.write_checksum(folder)
                cache.prune_beside(folder)
                return batch
            finally:
                release()
    return compile_batch(None)


class Engine:
    """Loads the compiled kernel in the background and then holds it, or the reason why it cannot be had."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._loader: threading.Thread | None = None
        self._done = threading.Event()
        self._batch: Batch | None = None
        self._failure: Reason | None = None

    @cached_property
    def _folder(self) -> Path | None:
        try:
            if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
                raise ImportError("NUMBA_DISABLE_JIT")
            if find_spec("numba"):
                return cache.kernel_folder()
            self._failure = because("numba_absent", python=sys.executable)
        except Exception as error:
            self._failure = _broken(error)
        return None

    @property
    def missing(self) -> Reason | None:
        """Why there will be no coach, as far as is known yet. A broken numba shows only when it is loaded."""
        _ = self._folder
        return self._failure

    @property
    def at_hand(self) -> bool:
        """Whether the kernel can be had without compiling it, so that ``wait`` will be quick."""
        return self._batch is not None or (not self.missing and bool(self._folder and cache.is_sound(self._folder)))

    def ready(self, tick: Callable[[], None] = lambda: None) -> bool:
        """Whether the coach can be asked now. It waits for a kernel to load, but never for the compiler."""
        with suppress(CoachMissing):
            return self.at_hand and bool(self.wait(tick))
        return False

    def prepare(self) -> None:
        """Starts compiling the kernel in the background. Does nothing if it is cached, or if it cannot be cached."""
        if self._folder and not self.at_hand:
            self.start()

    def start(self) -> None:
        """Begins to load the kernel in the background, compiling it if need be. A second call does nothing."""
        with self._lock:
            if self._loader is None and not self.missing:
                self._loader = threading.Thread(target=self._load, daemon=True)
                self._loader.start()

    def wait(self, tick: Callable[[], None] = lambda: None) -> Batch:
        """Gives the kernel, however long it takes to load. Raises ``CoachMissing`` if it cannot be had.

        ``tick`` is called meanwhile, and may raise to stop waiting.
        """
        self.start()
        while self._loader and not self._done.wait(0.1):
            tick()
        if self._batch is None:
            assert self._failure is not None
            raise CoachMissing(self._failure)
        return self._batch

    def _load(self) -> None:
        try:
            if self._folder and not cache.is_sound(self._folder):
                _compile_elsewhere(self._folder)
            self._batch = load_kernel(self._folder)
            gc.freeze()  # Or sweeping numba's many objects would now and then hold up a key press.
        except Exception as error:
            self._failure = _broken(error)
        finally:
            self._done.set()


def _broken(error: Exception) -> Reason:
    message = " ".join(tidy(f"{type(error).__name__}: {error}").split())
    return because("numba_broken", error=message[:120], python=sys.executable)


def _compile_elsewhere(folder: Path) -> None:
    """Compiles the kernel in another process, which does not slow the keyboard and carries on if phom exits."""
    with suppress(OSError):
        compiler = start_elsewhere(load_kernel, folder)
        if compiler.wait() in _CRASHES:
            raise ImportError(f"exit status {compiler.returncode}")  # It would take this process down too.
