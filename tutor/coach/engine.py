"""Getting the compiled kernel without making anybody wait: compile once, elsewhere, and keep the result."""

import gc
import hashlib
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from tutor.files.places import cache_root

Batch = Callable[..., None]

_BUILT = "built"
_GIVE_UP_SECONDS = 300


@cache
def cache_folder() -> Path | None:
    """A writable folder for this kernel source, Python and numba; None if there is no such place."""
    here = Path(__file__).parent
    files = [*sorted(here.glob("kernel/*.py")), here / "compiled.py"]
    # numba notices a change to one file only, and that by its date, so the name stands for them all.
    sources = [(path.read_bytes(), path.stat().st_mtime_ns) for path in files]
    key = hashlib.sha256(repr((sources, str(here), sys.version, version("numba"))).encode()).hexdigest()[:16]
    with suppress(OSError):
        folder = cache_root() / key
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return folder
    return None


def load(folder: Path | None) -> Batch:
    """Loads the kernel, compiling it if need be. Two first runs at once take turns, so only one compiles."""
    from filelock import FileLock, Timeout

    from tutor.coach.compiled import compile_batch

    if folder:
        try:
            with FileLock(folder / "lock", timeout=_GIVE_UP_SECONDS):
                batch = compile_batch(str(folder))
                (folder / _BUILT).touch()
                return batch
        except Timeout:
            pass
        except Exception:  # A full disk or a ruined cache, in whatever words pickle or LLVM find for it.
            for file in [folder / _BUILT, *folder.rglob("*.nb[ic]")]:
                with suppress(OSError):
                    file.unlink()
    return compile_batch(None)


class Engine:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._loader: threading.Thread | None = None
        self._done = threading.Event()
        self._batch: Batch | None = None
        self._failure: Exception | None = None

    @property
    def at_hand(self) -> bool:
        """Whether ``wait`` will return without a compiler having to run."""
        if self._batch is not None or self._failure is not None:
            return self._failure is None
        folder = cache_folder()
        return folder is not None and (folder / _BUILT).exists()

    def prepare(self) -> None:
        """Has the kernel compiled for later, if it never was."""
        folder = cache_folder()
        if folder and not (folder / _BUILT).exists():
            self.start()

    def start(self) -> None:
        """Begins to load in the background, if it has not begun."""
        with self._lock:
            if self._loader is None:
                self._loader = threading.Thread(target=self._load, daemon=True)
                self._loader.start()

    def wait(self, tick: Callable[[], None] = lambda: None) -> Batch:
        """The kernel, however long it takes. ``tick`` is called meanwhile, and may raise to stop waiting."""
        self.start()
        while not self._done.wait(0.1):
            tick()
        if self._batch is None:
            raise self._failure or RuntimeError
        return self._batch

    def _load(self) -> None:
        try:
            folder = cache_folder()
            if folder and not (folder / _BUILT).exists():
                _compile_elsewhere(folder)
            self._batch = load(folder)
            gc.freeze()  # Or sweeping numba's many objects would now and then hold up a key press.
        except Exception as error:
            self._failure = error
        finally:
            self._done.set()


def _compile_elsewhere(folder: Path) -> None:
    """Another process keeps the compiler off this one's interpreter lock, and finishes even if we leave."""
    package_parent = str(Path(__file__).resolve().parents[2])
    program = "import sys; sys.path += sys.argv[1:2]; import tutor.coach.engine as e; e.load(e.Path(sys.argv[2]))"
    with suppress(OSError):
        quiet = subprocess.DEVNULL
        command = [sys.executable, "-P", "-c", program, package_parent, str(folder)]
        subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True).wait()


ENGINE = Engine()
