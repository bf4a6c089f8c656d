"""The engine beside its peers, whose results must agree with it."""

import json
import statistics
import sys
from fractions import Fraction

from benchmarks import miners
from benchmarks.tools import MIN_COUNTS, TIME_CAP, Places, Rows, capped, duration, fastest
from tracer import apriori

PEERS = ("pyfim", "efficient-apriori", "mlxtend")
FOR_SLOW_PEERS = ("Groceries", "generated")  # on the other sets they would take minutes together


def alone(miner: str, places: Places, name: str) -> dict | str:
    if miner != "ours" and name not in FOR_SLOW_PEERS:
        return "not run"
    run = capped([sys.executable, "-m", "benchmarks.miners", miner, places.data, name])
    if run and run.returncode and "MemoryError" not in run.stderr:
        sys.exit(run.stderr)
    return f"over {TIME_CAP} s" if run is None else "over 3 GB" if run.returncode else json.loads(run.stdout)


def against_peers(places: Places) -> Rows:
    rows = [["Data, minimum count", "Itemsets", "Steps", "Ours", "pyfim", "× pyfim", *PEERS[1:], "× better", "Peak"]]
    ratios = []
    for name, count in MIN_COUNTS.items():
        baskets = places.baskets(name)
        (ours, _), (theirs, their_counts) = miners.ours(baskets, count), miners.pyfim(baskets, count)
        our_time, their_time = fastest(ours, theirs, rounds=5)
        ratios.append(their_time / our_time)
        own, *slow = (alone(miner, places, name) for miner in ("ours", "efficient_apriori", "mlxtend"))
        finished = [run for run in slow if isinstance(run, dict)]
        digests = {miners.digest(their_counts(theirs())), *(run["digest"] for run in finished)}
        assert digests == {own["digest"]}, f"The miners disagree on {name}."
        better = f"{min(run['seconds'] for run in finished) / our_time:,.0f}" if finished else ""
        sizes = [f"{name}, {count}", f"{len(ours().itemsets):,}", f"{len(ours()):,}"]
        times = [duration(our_time), duration(their_time), f"{ratios[-1]:.2f}"]
        times += [run if isinstance(run, str) else duration(run["seconds"]) for run in slow]
        rows.append([*sizes, *times, better, f"{own['megabytes']:.0f} MB"])
    return [*rows, ["Geometric mean", *[""] * 4, f"{statistics.geometric_mean(ratios):.2f}", *[""] * 4]]


def rules(places: Places) -> Rows:
    import efficient_apriori

    baskets = places.baskets("Groceries")

    def ours():
        return list(apriori(baskets, 0.001, 0.5).rules)

    def theirs():
        return efficient_apriori.apriori(baskets, 0.001, 0.5)[1]

    kept = {(frozenset(rule.antecedent), frozenset(rule.consequent)): rule.confidence for rule in ours()}
    assert kept.keys() == {(frozenset(rule.lhs), frozenset(rule.rhs)) for rule in theirs()}
    # As R's arules reports them.
    single = apriori(baskets, 0.001, 0.5, rules="single")
    assert (single.record.level(1).summary.frequent, len(single.rules), len(kept)) == (157, 5668, 5829)
    assert kept[frozenset(["honey"]), frozenset(["whole milk"])] == Fraction(11, 15)
    our_time, their_time = fastest(ours, theirs)
    return [
        ["Groceries at 0.001 and 50%", "Ours", "efficient-apriori", "×"],
        [
            f"{len(kept):,} kept rules, as a list",
            duration(our_time),
            duration(their_time),
            f"{their_time / our_time:.1f}",
        ],
    ]


def scale(places: Places) -> Rows:
    runs = [alone("ours", places, str(size)) for size in (100_000, 1_000_000)]
    rows = [["Generated, at 0.1%", "100,000 baskets", "1,000,000", "×"]]
    names = {
        "best_seconds": "Time, best of five",
        "seconds": "Time, first run of a process",
        "own_megabytes": "Memory that the run takes",
        "megabytes": "Peak, with the input",
    }
    for key, name in names.items():
        small, large = (run[key] for run in runs)
        cells = (duration(value) if "seconds" in key else f"{value:.0f} MB" for value in (small, large))
        rows.append([name, *cells, f"{large / small:.1f}"])
    return rows
