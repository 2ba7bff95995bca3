#!/usr/bin/env python3
"""Time `queens report` beside Quarto, each writing Markdown, HTML and PDF.

    ENV/bin/python report_bench.py QUEENS ENV

QUEENS is the binary, and ENV is the environment that quarto-render.sh describes.
"""
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

ROUNDS = 3
QUEENS_RUNS_A_ROUND = 10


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
    queens = [str(Path(binary).resolve()), "report", "--format", "md,html,pdf"]
    quarto = ["bash", str(Path(__file__).resolve().with_name("quarto-render.sh")), str(Path(environment).resolve())]
    # These runs also warm the caches.
    quarto_mib, queens_mib = peak_mib(quarto), max(peak_mib(queens) for _ in range(QUEENS_RUNS_A_ROUND))
    quarto_times: list[float] = []
    queens_times: list[float] = []
    for _ in range(ROUNDS):
        quarto_times.append(seconds(quarto))
        queens_times += [seconds(queens) for _ in range(QUEENS_RUNS_A_ROUND)]
    for name, times, mib in (("quarto", quarto_times, quarto_mib), ("queens", queens_times, queens_mib)):
        print(f"{name}  median {statistics.median(times):.3f} s ({min(times):.3f} to {max(times):.3f})  peak {mib:.0f} MiB")
    print(f"ratio   {statistics.median(quarto_times) / statistics.median(queens_times):.0f}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
