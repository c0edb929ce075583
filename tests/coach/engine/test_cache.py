"""The compiled coach on the disk."""

import os
import random
import shutil

import pytest
from support import damaged, json_lines, phom

from tutor.coach.engine import cache
from tutor.files.storage.places import cache_root


@pytest.fixture
def kernel_copy(tmp_path, monkeypatch):
    compiled = cache.kernel_folder()
    monkeypatch.setenv("PHOM_CACHE", str(tmp_path / "cache"))
    return shutil.copytree(compiled, tmp_path / "cache" / compiled.name)


@pytest.mark.coach
def test_any_damage_to_the_compiled_coach_is_seen_before_it_is_loaded(kernel_copy):
    files = [path for path in kernel_copy.rglob("*") if path.is_file() and path.name != cache.LOCK]
    assert len(files) >= 3
    for seed in range(30):
        assert cache.is_sound(kernel_copy)
        file = files[seed % len(files)]
        sound = file.read_bytes()
        file.write_bytes(content := damaged(sound, random.Random(seed)))
        assert cache.is_sound(kernel_copy) == (content == sound), seed
        file.write_bytes(sound)


@pytest.mark.coach
@pytest.mark.slow
def test_a_damaged_coach_is_compiled_again_and_old_ones_are_cleared_away(kernel_copy, record):
    right = json_lines(phom("hint", record, "--json", "--samples", 200))
    code = max(kernel_copy.rglob("*.nbc"), key=lambda path: path.stat().st_size)
    code.write_bytes(code.read_bytes()[:8192] + bytes(4096) + code.read_bytes()[12288:])
    earlier, first_release, unused, in_use = (
        kernel_copy.name[:9] + "0" * 8,
        "a" * 16,
        "b" * 8 + "-" + "b" * 8,
        "c" * 8 + "-" + "c" * 8,
    )
    for name in (earlier, first_release, unused, in_use, "mine"):
        kernel_copy.with_name(name).mkdir()
        (kernel_copy.with_name(name) / cache.LOCK).touch()
    for name in (unused, "mine"):
        os.utime(kernel_copy.with_name(name), (0, 0))
    assert json_lines(phom("hint", record, "--json", "--samples", 200)) == right
    assert cache.is_sound(kernel_copy)
    assert {path.name for path in kernel_copy.parent.iterdir()} == {kernel_copy.name, in_use, "mine"}


@pytest.mark.coach
def test_another_processor_gets_another_folder(kernel_copy, monkeypatch):
    assert cache.kernel_folder() == kernel_copy
    monkeypatch.setattr("llvmlite.binding.get_host_cpu_name", lambda: "another")
    assert cache.kernel_folder() != kernel_copy


def test_an_old_kernel_is_cleared_away_where_locks_leave_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PHOM_CACHE", "~/cache")
    new, old = (cache_root() / f"aaaaaaaa-{digit * 8}" for digit in "01")
    for folder in (new, old):
        folder.mkdir(parents=True)
        (folder / "batch.nbi").touch()
    cache.prune_beside(new)
    assert list((tmp_path / "cache").iterdir()) == [new]
