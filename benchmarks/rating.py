"""How near the rating comes to a simulated learner's true strength after thirty puzzles.

usage: python benchmarks/rating.py

A simulated learner solves a puzzle with the chance that Elo gives for its difficulty.
"""

import random
import statistics

from tutor.course.generator import rating_of
from tutor.course.library import Library
from tutor.course.registry import pose
from tutor.progress.choosing import PuzzleChooser, themes_of
from tutor.progress.learner import Learner
from tutor.progress.skills import Answer, chance_of_solving
from tutor.progress.store.database import Store

LIBRARY = Library()


def rating_after(puzzles, strength, seed):
    skills, rng = Learner(Store()).skills, random.Random(f"{strength} {seed}")
    chooser = PuzzleChooser(LIBRARY, skills, rng)
    for _ in range(puzzles):
        chosen = chooser.pick()
        difficulty = rating_of(pose(chosen), getattr(chosen, "level", None))
        solved = rng.random() < chance_of_solving(strength, difficulty)
        answer = Answer("puzzle", getattr(chosen, "id", None), chosen.ask, themes_of(chosen)[0], "", solved, False)
        skills.record(answer, True, difficulty)
    return skills.overall().rating


if __name__ == "__main__":
    for strength in (600, 1000, 1500):
        ratings = [rating_after(30, strength, seed) for seed in range(100)]
        print(f"true {strength}: rated {statistics.mean(ratings):.0f}, deviation {statistics.stdev(ratings):.0f}")
