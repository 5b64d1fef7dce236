"""The table that `make bench` prints, with how far the host disturbed each row."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from report import Report

# A virtual machine's host can take its processors for milliseconds at a time, which spoils a time or a percentile.
MOST_STOLEN_PERCENT = 1

Figure = TypeVar("Figure")


class StealMeter:
    """The share of the processors that the host has taken since this was made."""

    def __init__(self) -> None:
        self._before = self._ticks()

    @staticmethod
    def _ticks() -> list[int]:
        """By state, of which the last is "steal"."""
        return [int(count) for count in Path("/proc/stat").read_text().split()[1:9]]

    def percent(self) -> float:
        ticks = [now - then for now, then in zip(self._ticks(), self._before)]
        return 100 * ticks[-1] / max(1, sum(ticks))


class Table(Report):
    def __init__(self) -> None:
        super().__init__()
        self._disturbed: list[str] = []
        # The worst of the measurements since the last row, which stands until there is another.
        self._stolen_percent = 0.0
        self._has_printed_row = False
        print("| At 1080p, console on | Measured | Target | Holds | The host took |\n|---|---|---|---|---|")

    def measure(self, measurement: Callable[[], Figure], tries: int = 1) -> Figure:
        """Repeats a measurement that the host disturbed, and keeps the try that it disturbed least."""
        results: list[tuple[float, Figure]] = []
        while len(results) < tries and all(stolen > MOST_STOLEN_PERCENT for stolen, _ in results):
            meter = StealMeter()
            figure = measurement()
            results.append((meter.percent(), figure))
        stolen, figure = min(results, key=lambda result: result[0])
        self._stolen_percent = stolen if self._has_printed_row else max(stolen, self._stolen_percent)
        self._has_printed_row = False
        return figure

    def row(self, name: str, measured: str, target: str, is_met: bool, is_floor_above_target: bool = False) -> None:
        """A target that even the minimal program misses in this run cannot be met here, and is not counted."""
        verdict = "yes" if is_met else "no, nor does the minimal program" if is_floor_above_target else "NO"
        print(f"| {name} | {measured} | {target} | {verdict} | {self._stolen_percent:.1f} % |", flush=True)
        self._has_printed_row = True
        if self._stolen_percent > MOST_STOLEN_PERCENT:
            self._disturbed.append(name)
        if is_met or not is_floor_above_target:
            self.check(name, is_met)

    def exit(self) -> None:
        if self._disturbed:
            print(
                f"\nThe host took over {MOST_STOLEN_PERCENT} % of the processors during:", *self._disturbed, sep="\n  "
            )
        else:
            print(f"\nThe host never took over {MOST_STOLEN_PERCENT} % of the processors.")
        super().exit()
