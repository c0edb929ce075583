"""Teaches a network to discard, by self-play, and writes its weights.

usage: python benchmarks/teach.py expert|stranger|sparring [ROUNDS]        after  pip install -e ".[teach]"

In each round the network plays itself. At every decision each discard is played out on the true hands, over a
few orders of the nọc, and the network is fitted to the differences between them. A quarter of the seats waver,
so that it does not learn to lean on exact habits. `expert` is shipped. `stranger` is only for measuring.
`sparring` is `expert`'s network with a third of its inputs blinded; the coach's beliefs are tuned against it.
"""

import json
import sys
from pathlib import Path

import numpy as np
import players
import stranger
import torch
from compiling import ints, jit

from tutor.coach.kernel import network, policy
from tutor.coach.kernel import state as at
from tutor.coach.kernel.bits import EVERY_CARD, random_below
from tutor.coach.kernel.play import discard, take
from tutor.coach.kernel.sight import LAST
from tutor.coach.players.weights import COUNTER_ROWS, NETWORK_FILE

DISCARDS_A_ROUND = 600_000
BATCH = 4096


class Expert(torch.nn.Module):
    seed, rounds, orders, file = 1, 160, 3, NETWORK_FILE
    steady, wavering, inputs = policy.EXPERT, policy.WAVERING, len(network.SIZES)
    blinded = ()

    def __init__(self):
        super().__init__()
        self.rows = torch.nn.Parameter(0.1 * torch.randn(network.OUTPUT_ROW, network.UNITS))
        self.output = torch.nn.Parameter(0.1 * torch.randn(network.UNITS))
        self.seeing = torch.ones(network.OUTPUT_ROW, 1)
        for index in self.blinded:
            self.seeing[network.FIRST_ROWS[index] : network.FIRST_ROWS[index + 1]] = 0

    def forward(self, inputs):
        rows = torch.minimum(inputs.long(), torch.tensor(network.SIZES) - 1) + torch.tensor(network.FIRST_ROWS[:-1])
        marked = torch.zeros(len(inputs), network.OUTPUT_ROW).scatter_(1, rows, 1.0)
        return torch.relu(marked @ (self.rows * self.seeing)) @ self.output

    def table(self):
        scaled = network.WEIGHT_SCALE * torch.vstack([self.rows * self.seeing, self.output]).detach()
        return scaled.round().clamp(-network.LARGEST_WEIGHT, network.LARGEST_WEIGHT).int().numpy()

    def minds(self, seed):
        return players.minds_with(seed, np.append(self.table(), COUNTER_ROWS))

    def save(self):
        lines = (json.dumps(row, separators=(",", ":")) for row in self.table().tolist())
        self.file.write_text("[\n" + ",\n".join(lines) + "\n]\n")


class Sparring(Expert):
    seed, rounds, file = 3, 25, Path(__file__).with_name("sparring.json")
    blinded = (5, 6, 10, 11, 13, 15, 19, 22, 24, 25, 31)


class Stranger(torch.nn.Module):
    seed, rounds, orders = 2, 80, 1
    steady, wavering, inputs = players.STRANGER, players.WAVERING_STRANGER, stranger.INPUTS

    def __init__(self):
        super().__init__()
        sizes = (stranger.INPUTS, stranger.FIRST, stranger.SECOND, 1)
        self.layers = torch.nn.ModuleList(map(torch.nn.Linear, sizes, sizes[1:]))

    def forward(self, inputs):
        first, second, output = self.layers
        return output(torch.relu(second(torch.relu(first(inputs / stranger.ONE)))))[:, 0]

    def table(self):
        scales = (1 / stranger.ONE, 1, 1)
        parts = [
            torch.vstack([scale * each.weight.T, each.bias]) for scale, each in zip(scales, self.layers, strict=True)
        ]
        return torch.cat([part.ravel() for part in parts]).detach().numpy()

    def minds(self, seed):
        unused = np.append(np.zeros(network.NETWORK_SIZE), COUNTER_ROWS)
        return players.minds_with(seed, unused, stranger_weights=self.table())

    def save(self):
        np.save(stranger.WEIGHTS_FILE, self.table())


@jit
def _try_each_discard(s, sight, orders, pile, minds, chips, trial, order):
    """Every discard meets the same orders of the nọc, and the same luck in the players' wavering."""
    rng, undealt = minds.own.rng, 0
    for place in range(s[at.STOCK]):
        undealt |= pile[place]
    for _ in range(orders):
        players.shuffle(order, undealt, rng)
        luck, rest, place = rng[0], sight.loose, 0
        while rest:
            at.copy_state(s, 0, trial)
            trial[at.FORCED], rng[0] = rest & -rest, luck
            players.play_on(trial, order, minds)
            chips[place] += trial[at.CHIPS + s[at.SEAT]] / orders
            rest, place = rest & (rest - 1), place + 1


@jit
def collect(steady, wavering, orders, minds, inputs, chips, decisions, s, pile, trial, order):
    """Fills the arrays with one discard to a row: its inputs, its chips, and the number of its decision."""
    filled, decision, rng = 0, 0, minds.own.rng
    while True:
        players.shuffle(pile, EVERY_CARD, rng)
        players.deal(s, pile, min(2 + random_below(rng, 8), 4))
        for seat in range(4):
            s[at.STYLE + seat] = steady if random_below(rng, 4) else wavering
        sight = players.sight_to_discard(s)
        while not s[at.OVER] and sight.stage != LAST:
            if filled + policy.MOST_LOOSE > len(chips):
                return filled
            _try_each_discard(s, sight, orders, pile, minds, chips[filled:], trial, order)
            rest = sight.loose
            while rest:
                if steady == players.STRANGER:
                    stranger.describe(rest & -rest, sight, inputs[filled])
                else:
                    for index, value in enumerate(network.inputs_of(rest & -rest, sight)):
                        inputs[filled, index] = value
                decisions[filled] = decision
                rest, filled = rest & (rest - 1), filled + 1
            decision += 1
            discard(s, players.pick(s[at.STYLE + s[at.SEAT]], sight, minds))
            take(s, pile, players.eats(s, minds))
            sight = players.sight_to_discard(s)


def one_round(pupil, number):
    inputs, chips = np.zeros((DISCARDS_A_ROUND, pupil.inputs), np.uint8), np.zeros(DISCARDS_A_ROUND, np.float32)
    decisions = np.zeros(DISCARDS_A_ROUND, np.int64)
    room = (ints([0] * size) for size in (at.STATE_SIZE, 52) * 2)
    minds = pupil.minds(f"{pupil.seed} {number}")
    filled = collect(pupil.steady, pupil.wavering, pupil.orders, minds, inputs, chips, decisions, *room)
    return [torch.from_numpy(array[:filled]).split(BATCH) for array in (inputs, chips, decisions)]


def loss_of(pupil, inputs, chips, decisions):
    """Only the differences within a decision count, so each decision's mean error is taken off."""
    errors, group = pupil(inputs) - chips, decisions - decisions[0]
    means = torch.zeros(int(group[-1]) + 1).index_add(0, group, errors) / torch.bincount(group)
    return (errors - means[group]).square().mean()


def teach(kind, rounds):
    torch.set_num_threads(1)
    torch.manual_seed(kind.seed)
    pupil = kind()
    optimizer = torch.optim.AdamW(pupil.parameters(), 0.004, weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, rounds, 0.00005)
    for number in range(1, rounds + 1):
        for batch in zip(*one_round(pupil, number), strict=True):
            optimizer.zero_grad()
            loss_of(pupil, *batch).backward()
            optimizer.step()
        schedule.step()
        if number % 10 == 0 or number == rounds:
            pupil.save()
            normal, hard = (
                players.chips_per_hand(pupil.steady, others, 50_000, pupil.minds("progress"))
                for others in (policy.NORMAL, policy.HARD)
            )
            print(f"round {number}: {normal:+.2f} among normal, {hard:+.2f} among hard", flush=True)


if __name__ == "__main__":
    chosen = {"expert": Expert, "stranger": Stranger, "sparring": Sparring}[sys.argv[1]]
    teach(chosen, int(sys.argv[2]) if sys.argv[2:] else chosen.rounds)
