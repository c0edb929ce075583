"""A thousand positions of every kind and level: the slowest, the repeats, and the commonest answer.

usage: python benchmarks/generator.py
"""

import time
from collections import Counter

from tutor.course.generator import generate, generated_kinds
from tutor.course.registry import pose
from tutor.course.schema import LEVELS

COUNT = 1000

if __name__ == "__main__":
    worst = []
    for kind in generated_kinds():
        for level in LEVELS:
            times, positions, answers = [], set(), Counter()
            for seed in range(COUNT):
                start = time.process_time()
                question = generate(kind.name, level, seed)
                times.append(1000 * (time.process_time() - start))
                positions.add(str(question.data()))
                answers[pose(question).answer_text()] += 1
            worst.append((max(times), COUNT - len(positions), max(answers.values()) / COUNT))
            print(
                f"{kind.name:12}{level:7}"
                + "slowest {:3.0f} ms, {} repeats, commonest answer {:.0%}".format(*worst[-1])
            )
    print("at worst: {:.0f} ms, {} repeats, {:.0%}".format(*map(max, zip(*worst, strict=True))))
