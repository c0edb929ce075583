"""The folder that holds the compiled kernel: its name, the proof that it is undamaged, and clearing out old ones."""

import hashlib
import os
import re
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from tutor.files.storage.locks import take_lock
from tutor.files.storage.places import cache_root

LOCK = "lock"
_CHECKSUM = "checksum"
_FOLDER_NAME = re.compile("[0-9a-f]{8}-?[0-9a-f]{8}")
"""The first release's folders have no hyphen."""
_UNUSED_SECONDS = 30 * 24 * 3600


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _processor() -> tuple[object, ...]:
    """The processor that numba compiles for. It is part of the folder's name, as two machines may share a cache."""
    import llvmlite.binding as llvm

    features = ""
    with suppress(RuntimeError):
        features = llvm.get_host_cpu_features().flatten()
    overrides = [os.environ.get(f"NUMBA_{name}") for name in ("CPU_NAME", "CPU_FEATURES", "ENABLE_AVX")]
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features, overrides


def kernel_folder() -> Path | None:
    """A writable cache folder for this installation, processor and kernel version; None if there is no such place."""
    here = Path(__file__).parent
    files = [*sorted(here.parent.glob("kernel/*.py")), here / "compiled.py"]
    # numba notices a change to one file only, and that by its date, so the name stands for them all.
    sources = [(path.read_bytes(), path.stat().st_mtime_ns) for path in files]
    installation = _digest(str(here), sys.prefix, _processor())
    build = _digest(sources, sys.version, version("numba"), version("llvmlite"))
    with suppress(OSError):
        folder = cache_root() / f"{installation[:8]}-{build[:8]}"
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return folder
    return None


def _kernel_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.nb[ic]"))


def _checksum(folder: Path) -> bytes:
    files = [(path.name, hashlib.sha256(path.read_bytes()).digest()) for path in _kernel_files(folder)]
    return _digest(files).encode()


def is_sound(folder: Path) -> bool:
    """Whether the folder holds a kernel that matches its checksum. numba itself would run a damaged one."""
    with suppress(OSError):
        return (folder / _CHECKSUM).read_bytes() == _checksum(folder)
    return False


def write_checksum(folder: Path) -> None:
    """Writes the checksum of the folder's kernel for ``is_sound``, and marks the folder as recently used."""
    if is_sound(folder):
        os.utime(folder)
    elif _kernel_files(folder):
        (folder / _CHECKSUM).write_bytes(_checksum(folder))


def clear(folder: Path) -> None:
    """Deletes the folder's kernel and its checksum."""
    for path in (folder / _CHECKSUM, *_kernel_files(folder)):
        path.unlink(missing_ok=True)


def prune_beside(folder: Path) -> None:
    """Removes this installation's earlier kernels, and any that has not been used for a month."""
    for other in folder.parent.iterdir():
        with suppress(OSError):
            # On Windows a lock's file is deleted when it is released.
            ours = _FOLDER_NAME.fullmatch(other.name) and ((other / LOCK).exists() or _kernel_files(other))
            superseded = other.name.startswith(folder.name[:9]) or "-" not in other.name
            stale = superseded or time.time() - other.stat().st_mtime > _UNUSED_SECONDS
            if other != folder and ours and stale and (release := take_lock(other / LOCK)):
                release()
                shutil.rmtree(other)
