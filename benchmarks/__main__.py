"""Runs the benchmarks side by side, and prints the tables of docs/speed.md."""

import argparse
import compileall
import os
import platform
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path

from benchmarks import (
    features,
    fp_trees,
    hash_trees,
    keys,
    large,
    limits,
    marking,
    mining,
    race,
    site,
    tasks,
    variations,
)
from benchmarks.tools import Places

PARTS = {
    "race": race.five_sets,
    "spellings": race.spellings,
    "mining": mining.against_peers,
    "rules": mining.rules,
    "scale": mining.scale,
    "fp-growth": fp_trees.against_mlxtend,
    "hash-trees": hash_trees.by_hash_function,
    "variations": variations.on_groceries,
    "keys": keys.presses,
    "launch": keys.launch,
    "reading": tasks.reading,
    "growth": large.growth,
    "large": large.fimi_file,
    "views": tasks.views,
    "plots": tasks.plots,
    "library": features.library,
    "commands": features.commands,
    "marking": marking.a_class,
    "site": site.in_chromium,
    "limits": limits.hard_inputs,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds chess.dat, retail.dat, groceries.csv, agaricus-lepiota.data")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    args = parser.parse_args()
    for package in ("tracer", "lessons", "tui"):  # as installing does
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    libraries = ", ".join(f"{name} {version(name)}" for name in ("numpy", "textual", *mining.PEERS))
    print(f"{platform.system()} on {os.cpu_count()} cores; Python {platform.python_version()}, {libraries}.")
    with tempfile.TemporaryDirectory() as scratch:
        for name in args.only:
            start = time.perf_counter()
            header, *rows = PARTS[name](Places(args.folder, Path(scratch)))
            lines = [header, ["---"] * len(header), *rows]
            title = name.capitalize().replace("Fp", "FP")  # as in docs/speed.md
            print(f"\n### {title}\n", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)
            print(f"{name} took {time.perf_counter() - start:.0f} s.", file=sys.stderr)
