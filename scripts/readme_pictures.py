"""Takes the pictures in the READMEs and the manual.

usage: python scripts/readme_pictures.py
"""

import tempfile
from pathlib import Path

from screenshot import Shot

from tutor.coach.engine.loader import Engine

DOCS = Path(__file__).parent.parent / "docs"
DEAL = """\
learner: 1
hands:
  - Kc Jh 3d 9s 4c 4d 4s Ah 7d 8d
  - 9h 10h 2c 2s 5s 7s Kd Qs 8c
  - Kh As 10d 9c 10c 3h 5h 6c 7h
  - Qd Jc 5c 6h 6s 3c 3s 8h Js
stock: Ad 2h 4h 6d 2d 9d Qh 7c Ac 5d Ks Jd 8s 10s Qc
"""
TO_CHOT = """Kc, draw, Kd, draw, Kh, draw, Qd, draw, Jh, eat, 8c, eat, As, draw, Jc, draw, 3d, draw, Qs, draw, 10d,
  draw, 5c, draw, 9s, draw"""
TO_LAYING = f"{TO_CHOT}, 7s, eat, 6c, eat, Js, draw, lay 5d 6d 7d 8d 9d, lay 4c 4d 4s, Jd, draw"
TO_END = f"""{TO_LAYING}, lay 10h Jh Qh, Ks, draw, lay 8c 9c 10c, lay 7h 7s 7c, 10s, draw, lay 6h 6s 6c, send 4h,
  Qc"""
RIGHT = "\x1b[C"
PICTURES = [
    # The name, the languages, the command, the moves, the window, the keys, the words to wait for, the theme.
    ("home", ("en", "vi"), [], None, (80, 24), "", "PHỎM", "dark"),
    ("practice", ("en", "vi"), ["practice", "--from"], TO_CHOT, (140, 40), "???", "3/3", "dark"),
    ("review", ("en", "vi"), ["review"], TO_END, (140, 40), "", "◂", "dark"),
    ("laying", ("en",), ["practice", "--from"], TO_LAYING, (80, 24), f"{RIGHT} {RIGHT} {RIGHT} ", "Q♥", "light"),
]

if __name__ == "__main__":
    Engine().wait()
    for name, languages, command, moves, size, keys, awaited, theme in PICTURES:
        for language in languages:
            with tempfile.TemporaryDirectory() as home:
                (record := Path(home, "hand.yaml")).write_text(f"{DEAL}moves: [{moves}]")
                words = [*command, record] if moves else command
                shot = Shot([*words, "--lang", language], home, *size).press("", "Esc").press(keys, awaited)
                (DOCS / f"{name}.{language}.svg").write_text(shot.svg(theme), encoding="utf-8")
                shot.child.close(force=True)
