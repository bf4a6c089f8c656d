"""The engine beside pyfim's apriori: python benchmarks/engine.py FOLDER (with chess.dat and retail.dat)"""

import sys
import timeit
from functools import partial
from pathlib import Path

import fim

from tracer import apriori

if __name__ == "__main__":
    for name, count in {"chess": 1918, "retail": 89}.items():
        baskets = [line.split() for line in Path(sys.argv[1], f"{name}.dat").read_text().splitlines()]
        ours = partial(apriori, baskets, min_support=count, rules="none")
        theirs = partial(fim.apriori, baskets, target="s", supp=-count, report="a")
        assert dict(ours().itemsets.items()) == {frozenset(items): found for items, found in theirs()}
        mine, peer = (min(timeit.repeat(run, number=1, repeat=3)) for run in (ours, theirs))
        print(f"{name}: {mine:.3f} s, pyfim {peer:.3f} s, ratio {mine / peer:.2f}")
