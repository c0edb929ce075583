"""The coach under other house rules than those that its network learned, among three `wavering` players.

usage: python benchmarks/families.py [HANDS]

Its gain over `expert` in the same seat, and its claimed costs against the true ones, are measured as in ladder.py.
"""

import sys

from ladder import POOL, coach_hand, said_and_true
from tables import interval

from tutor.rules.house import HouseRules, Prices

FAMILIES = {
    "đền chốt both ways, gà 2, chốt +4": HouseRules(
        u_khan=False, den_chot=True, den_feeder=True, chips=Prices(chot_step=4, ga=2)
    ),
    "fixed turns, late chốt, sends to others, lay all": HouseRules(
        u_khan=False, fixed_turns=True, late_chot=True, send_to_own=False, lay_all=True
    ),
}

if __name__ == "__main__":
    deals = range(int(sys.argv[1]) if sys.argv[1:] else 1000)
    for name, rules in FAMILIES.items():
        hands = list(POOL.map(lambda deal, rules=rules: coach_hand(deal, "wavering", rules), deals))
        said, true, moves, margin = said_and_true([hand.costs["mistakes"] for hand in hands])
        print(f"{name}: {interval([hand.gain for hand in hands])} over expert", flush=True)
        print(f"  {moves} mistakes: said {said:.2f}, true {true:.2f} ± {margin:.2f} ({true / said:.0%})", flush=True)
