"""What the card counters weigh in a discard, in sixteenths of a point. From benchmarks/tune_weights.py.

Rows go by stage (early, middle, late, chốt, laying, last) and within it by progress (no phỏm, one, two).
Columns: the rank; the live outs kept; their points; the live cạ that could eat it; those of them that the
cửa dưới may well hold; and the live cạ again, when the card would be a third eat. The tuning makes danger
negative on a first turn, where it costs little, which keeps the safer cards for later.
"""

HARD_ROWS = [
    [16, 560, 0, -260, 80, 0],
    [16, 750, 0, -310, 140, 0],
    [16, 910, 0, -210, -30, 0],
    [16, 940, 0, -20, 160, 700],
    [16, 970, 0, -20, 170, 700],
    [16, 1040, 0, -20, 140, 700],
    [16, 690, 0, 60, 70, 1200],
    [16, 680, 0, 30, 170, 1200],
    [16, 990, 0, 10, 130, 1200],
    [16, 560, 0, 420, 220, 1200],
    [16, 380, 0, 440, 240, 1200],
    [16, 890, 0, 410, 220, 1200],
    [16, 0, 0, 480, 180, 1200],
    [16, 0, 0, 300, 360, 1200],
    [16, 0, 0, 260, 330, 1200],
    [16, 0, 0, 0, 0, 0],
    [16, 0, 0, 0, 0, 0],
    [16, 0, 0, 0, 0, 0],
]
SHARP_ROWS = [
    [16, 690, 9, -220, 140, 0],
    [16, 610, 19, -270, 170, 0],
    [16, 860, 6, -220, -20, 0],
    [16, 720, 13, 70, 90, 700],
    [16, 700, 19, -20, 170, 700],
    [16, 1180, 13, 50, 70, 700],
    [16, 700, 4, 40, 130, 1200],
    [16, 660, -9, 40, 220, 1200],
    [16, 970, 3, 30, 100, 1200],
    [16, 490, 10, 530, 80, 1200],
    [16, 260, -2, 420, 310, 1200],
    [16, 720, -1, 320, 270, 1200],
    [16, 0, 0, 580, 160, 1200],
    [16, 0, 0, 210, 270, 1200],
    [16, 0, 0, 270, 270, 1200],
    [16, 0, 0, 0, 0, 0],
    [16, 0, 0, 0, 0, 0],
    [16, 0, 0, 0, 0, 0],
]

WEIGHTS = [weight for row in (*HARD_ROWS, *SHARP_ROWS) for weight in row]
