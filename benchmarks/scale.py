"""How time and memory grow with stored answers, with content, and with the records in one call.

usage: python benchmarks/scale.py
"""

import json
import random
import tempfile
import time
from pathlib import Path

import yaml
from timing import PHOM, measure

from tutor.coach.playbook.principles import PLAYBOOK
from tutor.course.generator import generate
from tutor.course.themes import THEMES
from tutor.files.hands.record_files import write_record
from tutor.files.hands.records import Record
from tutor.files.storage.places import shipped, yaml_files
from tutor.files.yaml.reader import to_yaml
from tutor.progress.store.backups import backups_of
from tutor.progress.store.database import Store
from tutor.rules.game import Game


def store_with(home, answers):
    """As a learner would leave it: every answer rated, one in three missed, and a reviewed hand for every ten."""
    question = json.dumps(generate("bound", "easy", 0).data())
    record = json.dumps(Record.of_deal(Game.shuffled(4, 0)).data())
    assessment = json.dumps([0.4, 1.0, {"highest": [2, 1, 0.4]}, 3, 0.4])
    rng, now = random.Random(0), time.time()

    store = Store(home / "progress.sqlite")

    def fill():
        for number in range(answers):
            theme = rng.choice(THEMES)
            store.put("answers", None, now, "puzzle", None, "bound", theme, "10h", 1, 0, None)
            store.put("drilled", None, now, rng.choice(PLAYBOOK).id, 1)
            store.put("skills", theme, 1000, 9, 6)
            if number % 3 == 0:
                store.put("mistakes", str(number), theme, question, "", now - number, now - number)
            if number % 10 == 0:
                store.put("hands", None, now, record, 0)
                store.put("reviews", None, str(number), now, '{"danh": 0.4}', assessment)

    store.change(fill)
    return home


def sitting(home):
    """A sitting that saves an answer, and so ends in a backup. Each backup is waited for before the next sitting."""
    results = []
    for _ in range(5):
        before = backups_of(home / "progress.sqlite")[:1]
        results.append(measure([PHOM, "puzzle", "--theme", "phom", "--count", "1"], home, 1, "!\n!\n"))
        deadline = time.monotonic() + 60
        while backups_of(home / "progress.sqlite")[:1] == before:
            assert time.monotonic() < deadline, "no backup was made"
            time.sleep(0.1)
    return sorted(results)[2]


def content_times(folder, copies):
    folder.mkdir()
    for copy in range(copies):
        for path in (*yaml_files(shipped("lessons")), *yaml_files(shipped("puzzles"))):
            content = yaml.load(path.read_bytes(), yaml.CBaseLoader)
            if "lesson" in content:
                content["lesson"] += f"-{copy}"
            for item in content.get("steps") or content["puzzles"]:
                item["id"] += f"-{copy}"
                if "record" in item:
                    item.pop("expect", None)  # It would time the coach, not the checker.
            (folder / f"{copy}-{path.parent.name}-{path.name}").write_text(to_yaml(content), encoding="utf-8")
    return folder


def compare(name, small, large):
    (time_a, memory_a), (time_b, memory_b) = small, large
    print(f"{name}: {time_a:.2f} s to {time_b:.2f} s ({time_b / time_a:.1f} ×), memory {memory_b / memory_a:.1f} ×")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        homes = [store_with(root / str(answers), answers) for answers in (100, 100_000)]
        for words in ([], ["puzzle"], ["puzzle", "--due"], ["stats"]):
            compare(
                f"100 to 100,000 answers, phom {' '.join(words)}", *(measure([PHOM, *words], home) for home in homes)
            )
        compare("100 to 100,000 answers, answering a puzzle and leaving", *map(sitting, homes))
        exports = (measure([PHOM, "config", "--export", home / "mine.json"], home, 1) for home in homes)
        compare("100 to 100,000 answers, an export", *exports)
        folders = [content_times(root / f"content-{copies}", copies) for copies in (1, 10)]
        compare("ten times the content, phom check", *(measure([PHOM, "check", each], root, 1) for each in folders))
        records = [root / f"{seed}.yaml" for seed in range(5000)]
        for seed, path in enumerate(records):
            write_record(path, Record.of_deal(Game.shuffled(4, seed)))
        compare(
            "500 to 5,000 records, phom replay",
            *(measure([PHOM, "replay", "--json", *some], root, 3) for some in (records[:500], records)),
        )
