"""What it costs to take in 1,500 matches with odds, against 150 and against an earlier release."""

import contextlib
import re
import statistics
import subprocess
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fake_providers import ROOT
from heavy_providers import ManyMatches
from programs import BINARY, CONSOLE, loaded_kiosk, under_callgrind
from table import Table

# The last release that read replies with JSONDecoder. The target for CPU is half of what it takes.
BASELINE_COMMIT = "9e53896"
BASELINE_FOLDER = ROOT / ".build-baseline"
RUNS = 5


class Cost(NamedTuple):
    cpu_seconds: float
    memory_mib: float
    peak_mib: float


def build_baseline() -> Path:
    binary = BASELINE_FOLDER / ".build/release/isport"
    if not binary.exists():
        BASELINE_FOLDER.mkdir(exist_ok=True)
        sources = subprocess.check_output(["git", "-C", ROOT, "archive", BASELINE_COMMIT])
        subprocess.run(["tar", "-x", "-C", BASELINE_FOLDER], input=sources, check=True)
        subprocess.run(["make", "-C", BASELINE_FOLDER, "build"], check=True, capture_output=True)
    return binary


def whole_cost(binary: Path, match_count: int) -> Cost:
    with (
        contextlib.closing(ManyMatches(match_count)) as provider,
        loaded_kiosk(provider, None, "--screen", "odds", program=[binary, *CONSOLE]) as kiosk,
    ):
        return Cost(kiosk.cpu_seconds(), kiosk.mebibytes("status", "RssAnon"), kiosk.mebibytes("status", "VmHWM"))


def added_costs(cases: list[tuple[Path, int]]) -> list[Cost]:
    """For each binary and number of matches, the median of what they add to a start with none. The cases take turns."""

    def added(binary: Path, count: int) -> list[float]:
        return [some - none for some, none in zip(whole_cost(binary, count), whole_cost(binary, 0))]

    runs = [[added(*case) for case in cases] for _ in range(RUNS)]
    return [Cost(*map(statistics.median, zip(*case_runs))) for case_runs in zip(*runs)]


def added_instructions(binary: Path) -> int:
    def count(match_count: int) -> int:
        with (
            contextlib.closing(ManyMatches(match_count)) as provider,
            loaded_kiosk(provider, None, "--screen", "odds", program=under_callgrind(binary)) as kiosk,
        ):
            # A kiosk that is asked to end would first store what it has held back.
            return int(re.search(r"^summary: (\d+)", kiosk.dump_callgrind_counts(), re.MULTILINE)[1])

    return count(1500) - count(0)


def check_large_day(table: Table) -> None:
    baseline = build_baseline()
    few, many, before = table.measure(partial(added_costs, [(BINARY, 150), (BINARY, 1500), (baseline, 1500)]))
    # A cost of nothing or less means that the matches were not loaded.
    assert min(few.cpu_seconds, few.memory_mib) > 0

    measured = f"{many.memory_mib:.1f} MiB ({many.peak_mib:.0f} at the peak)"
    measured += f" against {before.memory_mib:.1f} ({before.peak_mib:.0f}) at `{BASELINE_COMMIT}`"
    table.row("Memory that 1,500 matches with odds add", measured, "20 MiB", many.memory_mib <= 20)
    ratio = many.cpu_seconds / before.cpu_seconds
    measured = f"{many.cpu_seconds:.2f} s against {before.cpu_seconds:.2f}: {ratio:.2f}x"
    table.row("CPU to take them in", measured, "0.5x", ratio <= 0.5)
    ratios = [many.cpu_seconds / few.cpu_seconds, many.memory_mib / few.memory_mib]
    table.row("CPU and memory against 150 matches", "{:.1f}x and {:.1f}x".format(*ratios), "12x", max(ratios) <= 12)

    now, then = (table.measure(partial(added_instructions, binary)) for binary in (BINARY, baseline))
    measured = f"{now / 1e6:,.0f} million against {then / 1e6:,.0f}: {now / then:.2f}x"
    table.row("Instructions to take them in", measured, "0.5x", 2 * now <= then)
