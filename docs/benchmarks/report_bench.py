#!/usr/bin/env python3
"""Time `queens report` beside Quarto, each writing Markdown, HTML and PDF.

Quarto renders queens.qmd. queens builds its own lesson, built in and from a file, and also queens.qmd on the same Python.

    ENV/bin/python report_bench.py QUEENS ENV

QUEENS is the binary, and ENV is the environment that quarto-render.sh describes.
"""
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

ROUNDS = 3
QUEENS_RUNS_A_ROUND = 50  # they are short, and a busy host slows a second or two at a time


def seconds(command: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return time.perf_counter() - began


def peak_mib(command: list[str]) -> float:
    """The most that the command and its children hold together. Sampling slows it, so this run is not timed."""
    peak = 0
    with tempfile.TemporaryDirectory() as folder:
        top = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while top.poll() is None:
            try:
                peak = max(peak, sum(p.memory_info().rss for p in [top, *top.children(recursive=True)]))
            except psutil.NoSuchProcess:
                pass
            time.sleep(0.002)
    return peak / 2**20


def main(binary: str, environment: str) -> None:
    here, prefix = Path(__file__).resolve().parent, Path(environment).resolve()
    os.environ["PATH"] = f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"
    queens = [str(Path(binary).resolve()), "report", "--format", "md,html,pdf"]
    contenders = {  # each command, and how many times it runs in a round
        "quarto, queens.qmd": (["bash", str(here / "quarto-render.sh"), str(prefix)], 1),
        "queens, queens.qmd": ([*queens, "--execute", str(here / "queens.qmd")], 1),
        "queens, built in": (queens, QUEENS_RUNS_A_ROUND),
        "queens, lesson.md": ([*queens, str(here.parent.parent / "templates" / "lesson.md")], QUEENS_RUNS_A_ROUND),
    }
    # These runs also warm the caches.
    peaks = {name: max(peak_mib(command) for _ in range(runs)) for name, (command, runs) in contenders.items()}
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, (command, runs) in contenders.items():
            times[name] += [seconds(command) for _ in range(runs)]
    quarto = statistics.median(times["quarto, queens.qmd"])
    for name, taken in times.items():
        median = statistics.median(taken)
        print(f"{name:20}median {median:.3f} s ({min(taken):.3f} to {max(taken):.3f})  peak {peaks[name]:.0f} MiB  ratio {quarto / median:.1f}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
