"""Measures the kiosk beside Chromium and plain SDL, and prints the table in docs/performance.md.

Exits with status 1 if a target is missed. Any arguments are passed to the kiosk for the two rows on rotation, in place
of those that choose the fake provider.
"""

import contextlib
import html
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from fake_providers import ROOT
from heavy_providers import LiveAfternoon, ManyMatches
from measured_program import MeasuredProgram, running
from processes import Argument
from program import set_options
from report import Report
from waiting import TIMEOUT_SECONDS, wait_until

BINARY = ROOT / ".build/release/isport"
KIOSK = [BINARY, *set_options("console.listen=127.0.0.1:0")]
FONT = ROOT / "Assets/Fonts/RobotoCondensed-Bold.ttf"
SCREENS = "live match goals cards lineups stats odds prices slip cover table upnext news article goal".split()
RUNS = int(os.environ.get("RUNS", 3))


class Footprint(NamedTuple):
    start_seconds: float
    cpu_percent: float
    memory_mib: float


class LoadingCost(NamedTuple):
    cpu_seconds: float
    memory_mib: float


class TimedRun(NamedTuple):
    stolen_percent: float
    milliseconds: float


Figures = TypeVar("Figures", Footprint, LoadingCost)


def medians(runs: list[Figures]) -> Figures:
    return runs[0]._make(statistics.median(column) for column in zip(*runs))


def compile_c(source: Path, folder: Path, *flags: str) -> Path:
    target = folder / source.stem
    subprocess.run(["gcc", "-O2", source, "-o", target, *flags, "-lSDL2"], check=True)
    return target


def chromium_command(folder: Path) -> list[str]:
    """Chromium showing a still page made from the kiosk's own live screen."""

    def box(frame: list[int], style: str, text: str = "") -> str:
        x, y, width, height = frame
        place = f"position:absolute;left:{x}px;top:{y}px;width:{width}px;height:{height}px"
        return f'<div style="{place};{style}">{html.escape(text)}</div>'

    snapshot = [BINARY, "snapshot", "--demo", "--json", "--config", "/dev/null", "--data-dir", folder]
    scene = json.loads(subprocess.check_output(snapshot))
    boxes = [box(target["frame"], "background:#141d30;border-radius:18px") for target in scene["targets"]]
    boxes += [box(text["frame"], f"font:{text['size']}px R", text["text"]) for text in scene["texts"]]
    page = folder / "scores.html"
    page.write_text(
        f'<meta charset="utf-8"><style>@font-face{{font-family:R;src:url({FONT.as_uri()})}}</style>'
        f'<body style="background:#0a101c;color:#f4f7fb;white-space:pre;overflow:hidden">{"".join(boxes)}'
    )
    return [
        "chromium",
        "--kiosk",
        "--no-sandbox",
        "--test-type",
        "--no-first-run",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--window-size=1920,1080",
        "--window-position=0,0",
        # Keeps it off the network.
        "--host-resolver-rules=MAP * ~NOTFOUND",
        page.as_uri(),
    ]


def measure_one_screen(command: list[Argument]) -> Footprint:
    with running(command) as program:
        start_seconds = program.seconds_until_scores_show()
        # The work of starting is left out of the CPU figure.
        time.sleep(4)
        usage = program.usage_over(20)
        return Footprint(start_seconds, usage.cpu_percent, usage.highest_mib)


def rotation_cpu_percent(arguments: list[str]) -> float:
    with running(KIOSK + arguments) as kiosk:
        kiosk.seconds_until_scores_show()
        time.sleep(5)
        return kiosk.usage_over(120).cpu_percent


def rotation_peak_mib(arguments: list[str]) -> float:
    """At a page a second, to get through every page and picture."""
    with running(
        KIOSK + arguments + set_options("display.seconds=1", "display.mode=tv") + ["--trace", "trace"]
    ) as kiosk:
        usage = kiosk.usage_over(75)
        assert {"live", "match", "news"} <= {scene.screen for scene in kiosk.scenes()}
        return max(usage.highest_mib, kiosk.peak_memory())


def plain_sdl_repaint_ms(program: Path) -> float:
    with running([program, FONT]) as plain_sdl:
        output, _ = plain_sdl.process.communicate(timeout=TIMEOUT_SECONDS)
        assert plain_sdl.process.returncode == 0, "the plain SDL program failed"
        return float(output)


def repaint_ms(screen: str, touch_library: Path) -> float:
    repaints = 41
    with running(KIOSK + ["--demo", "--screen", screen], touch_library) as kiosk:
        kiosk.wait_for_frame()
        # Loading pictures and fading in are left out of the figure.
        time.sleep(1.5)
        for _ in range(repaints):
            kiosk.post_event("expose")
            time.sleep(0.03)
        wait_until(lambda: len(kiosk.latencies({"expose"})) == repaints, lambda: "an expose event drew no frame")
        return 1000 * statistics.median(latency.painted for latency in kiosk.latencies({"expose"}))


@contextlib.contextmanager
def loaded_kiosk(provider: ManyMatches, touch_library: Path, *arguments: str) -> Iterator[MeasuredProgram]:
    """A kiosk that has taken in the provider's matches, and has gone idle."""
    with running([*KIOSK, *provider.arguments(), *arguments], touch_library) as kiosk:
        kiosk.wait_for_frame()
        last_request = "get_odds" if provider.match_count else "get_events"
        wait_until(lambda: provider.replies_served[last_request], lambda: f"it never sent {last_request}")
        wait_until(lambda: kiosk.usage_over(1).cpu_percent <= 10, lambda: "it never went idle")
        yield kiosk


def loading_cost(match_count: int, touch_library: Path) -> LoadingCost:
    with (
        contextlib.closing(ManyMatches(match_count)) as provider,
        loaded_kiosk(provider, touch_library, "--screen", "odds") as kiosk,
    ):
        return LoadingCost(kiosk.cpu_seconds(), kiosk.mebibytes("status", "RssAnon"))


def touch_latency_ms(match_count: int, touch_library: Path) -> float:
    """The 99th percentile over taps on tabs, prices and rows, while a changed reply arrives every three seconds."""
    # Tracing takes time, so the targets are found in a run of their own.
    with (
        contextlib.closing(ManyMatches(match_count)) as provider,
        loaded_kiosk(provider, touch_library, "--screen", "odds", "--trace", "trace") as kiosk,
    ):
        targets = kiosk.scenes()[-1].targets
    first_price = next(point for name, point in targets.items() if name.startswith("pick:"))
    first_match_row = (600, 200)
    taps = [targets["tab:odds"], first_price, targets["tab:live"], first_match_row] * 100

    with (
        contextlib.closing(ManyMatches(match_count)) as provider,
        loaded_kiosk(provider, touch_library, *set_options("scores.refresh=3", "display.mode=touch")) as kiosk,
    ):
        provider.is_changing = True
        for x, y in taps:
            for kind in ("down", "up"):
                kiosk.post_event(kind, x, y)
                time.sleep(0.04)
        assert provider.replies_served["get_events"] > 8
        assert provider.replies_served["get_odds"] > 1
        wait_until(lambda: len(kiosk.latencies({"down", "up"})) == 2 * len(taps), lambda: "a touch drew no frame")
        seconds = [latency.presented for latency in kiosk.latencies({"down", "up"})]
        return 1000 * statistics.quantiles(seconds, n=100)[98]


def movements_ms(touch_library: Path) -> list[list[float]]:
    """The drawing thread's CPU time for each frame of each movement: wipes and goals, then a table whose rows slide."""
    runs: list[list[float]] = []
    for arguments in (set_options("display.seconds=10"), ["--screen", "table", *set_options("display.seconds=1h")]):
        # Any faster, and a goal would leave the screen before it had swept in.
        demo = ["--demo", "--now", "2026-03-14T15:10:00Z", "--speed", "5", *set_options("display.mode=tv")]
        with running(KIOSK + demo + arguments, touch_library) as kiosk:
            kiosk.wait_for_frame()
            time.sleep(60)
            frames = kiosk.frame_log()
        for last, frame in zip(frames, frames[1:]):
            if last is frames[0] or frame.time - last.time >= 0.1:
                runs.append([])
            runs[-1].append(1000 * (frame.cpu_seconds - last.cpu_seconds))
    # Two or three still pictures can follow one another closely too.
    movements = [run for run in runs if len(run) > 5]
    assert len(movements) > 20, "too little moved"
    return movements


def work_for_unchanged_replies(mode: str, match_count: int, touch_library: Path) -> tuple[int, int]:
    """The frames drawn and the files written over ten polls. The clock starts on a minute, so it does not change."""
    options = set_options("scores.refresh=1", "display.seconds=1h", f"display.mode={mode}")
    with (
        contextlib.closing(ManyMatches(match_count)) as provider,
        loaded_kiosk(provider, touch_library, "--screen", "live", *options) as kiosk,
    ):

        def modification_times() -> set[tuple[Path, int]]:
            return {(file, file.stat().st_mtime_ns) for file in (kiosk.home / ".local/share/isport").rglob("*")}

        frames_before = len(kiosk.frame_log())
        times_before = modification_times()
        assert times_before, "the kiosk has no files"
        provider.wait_for_score_polls(10)
        return len(kiosk.frame_log()) - frames_before, len(modification_times() - times_before)


def largest_system_ms() -> float:
    """The CPU time that pricing 6 of 12 adds to pricing one leg."""

    def children_cpu_ms() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return 1000 * (usage.ru_utime + usage.ru_stime)

    def pricing_ms(*arguments: str) -> float:
        command = [BINARY, "slip", "price", "--config", "/dev/null", "--stake", "1", *arguments]
        before = children_cpu_ms()
        subprocess.run(command, check=True, capture_output=True)
        return children_cpu_ms() - before

    legs = [f"--leg=-{101 + 2 * number}" for number in range(12)]
    system = [*legs, "--system", "6", "--bonus", "7.5"]
    return statistics.median(pricing_ms(*system) - pricing_ms(legs[0]) for _ in range(41))


def with_least_steal(measure: Callable[[], float]) -> TimedRun:
    """A virtual machine's host can take its processors for milliseconds at a time, which spoils a percentile.

    Measures up to four times, until the host took at most 1 %, and returns the run in which it took least.
    """

    def cpu_ticks() -> list[int]:
        """By state, of which the last is "steal"."""
        return [int(count) for count in Path("/proc/stat").read_text().split()[1:9]]

    runs = []
    for _ in range(4):
        before = cpu_ticks()
        milliseconds = measure()
        ticks = [now - then for now, then in zip(cpu_ticks(), before)]
        runs.append(TimedRun(100 * ticks[-1] / sum(ticks), milliseconds))
        if runs[-1].stolen_percent <= 1:
            break
    return min(runs)


class Table(Report):
    def __init__(self) -> None:
        super().__init__()
        print("| At 1080p, console on | Measured | Target | Holds |\n|---|---|---|---|")

    def row(self, name: str, measured: str, target: str, is_met: bool) -> None:
        print(f"| {name} | {measured} | {target} | {'yes' if is_met else 'NO'} |", flush=True)
        self.check(name, is_met)


def compare_with_chromium(table: Table, folder: Path, rotation_arguments: list[str]) -> None:
    browser_command = chromium_command(folder)
    browser_runs = []
    kiosk_runs = []
    for _ in range(RUNS):
        browser_runs.append(measure_one_screen(browser_command))
        kiosk_runs.append(measure_one_screen(KIOSK + ["--demo", "--screen", "live"]))
    browser = medians(browser_runs)
    kiosk = medians(kiosk_runs)

    ratio = browser.memory_mib / kiosk.memory_mib
    measured = f"{kiosk.memory_mib:.1f} MiB against {browser.memory_mib:.0f}: 1/{ratio:.1f}"
    table.row("Memory, standing board", measured, "1/8", ratio >= 8)
    ratio = browser.start_seconds / kiosk.start_seconds
    measured = f"{kiosk.start_seconds:.2f} s against {browser.start_seconds:.2f}: 1/{ratio:.1f}"
    table.row("Start to first board", measured, "1/5", ratio >= 5)
    measured = f"{kiosk.cpu_percent:.2f} % against {browser.cpu_percent:.2f}"
    table.row("CPU, standing board", measured, "no more", kiosk.cpu_percent <= browser.cpu_percent)

    with contextlib.closing(LiveAfternoon()) as provider:
        arguments = rotation_arguments or provider.arguments()
        cpu_percent = rotation_cpu_percent(arguments)
        peak_mib = rotation_peak_mib(arguments)
    ratio = browser.memory_mib / peak_mib
    table.row("Memory, peak in rotation", f"{peak_mib:.1f} MiB: 1/{ratio:.1f}", "1/6", ratio >= 6)
    table.row("CPU, rotating with matches live", f"{cpu_percent:.2f} %", "2 %", cpu_percent <= 2)


def compare_with_plain_sdl(table: Table, folder: Path, touch_library: Path) -> None:
    plain_sdl = compile_c(ROOT / "Tests/Benchmarks/floor.c", folder, "-lSDL2_ttf")
    plain_ms = with_least_steal(partial(plain_sdl_repaint_ms, plain_sdl)).milliseconds
    times = {screen: with_least_steal(partial(repaint_ms, screen, touch_library)).milliseconds for screen in SCREENS}
    slowest = max(times, key=times.get)
    ratio = times[slowest] / plain_ms
    measured = f"{times[slowest]:.1f} ms (`{slowest}`) against {plain_ms:.1f}: {ratio:.1f}x"
    table.row("Full repaint, heaviest screen", measured, "2x", ratio <= 2)


def check_small_costs(table: Table, touch_library: Path) -> None:
    pricing_ms = largest_system_ms()
    table.row("Pricing the largest system, 6 of 12", f"{pricing_ms:.1f} ms", "a frame, 16 ms", pricing_ms < 16)
    movements = movements_ms(touch_library)
    costs = [cost for movement in movements for cost in movement[1:]]
    slow_ms = statistics.quantiles(costs, n=100)[98]
    measured = f"{slow_ms:.1f} ms; the median is {statistics.median(costs):.1f}, and the worst {max(costs):.1f}"
    measured += f". The first of each takes {statistics.median(movement[0] for movement in movements):.1f}"
    table.row("A frame of movement, 99th percentile", measured, "8 ms", slow_ms <= 8)
    # On the wall's face, more matches in play than the page and the strip hold would take turns in the strip.
    work = [work_for_unchanged_replies(mode, count, touch_library) for mode, count in (("touch", 150), ("tv", 30))]
    frames, files = (sum(column) for column in zip(*work))
    table.row("Ten unchanged replies", f"{frames} frames, {files} files written", "none", frames == 0 and files == 0)


def check_many_matches(table: Table, touch_library: Path) -> None:
    for count in (150, 1500):
        run = with_least_steal(partial(touch_latency_ms, count, touch_library))
        measured = f"{run.milliseconds:.1f} ms, with {run.stolen_percent:.1f} % of the processors taken by the host"
        table.row(f"Touch to frame, 99th percentile, {count:,} matches", measured, "8 ms", run.milliseconds <= 8)

    def growth_row(name: str, unit: str, for_150: float, for_1500: float) -> None:
        ratio = for_1500 / for_150
        measured = f"{for_1500:.2f} {unit} against {for_150:.2f}: {ratio:.1f}x"
        # A cost of nothing or less means that the matches were not loaded.
        is_met = min(for_150, for_1500) > 0 and ratio <= 12
        table.row(f"{name} 1,500 matches against 150", measured, "12x", is_met)

    def median_cost(count: int) -> LoadingCost:
        return medians([loading_cost(count, touch_library) for _ in range(RUNS)])

    none = median_cost(0)
    few = median_cost(150)
    many = median_cost(1500)
    growth_row("CPU to take in", "s", few.cpu_seconds - none.cpu_seconds, many.cpu_seconds - none.cpu_seconds)
    growth_row("Memory added by", "MiB", few.memory_mib - none.memory_mib, many.memory_mib - none.memory_mib)


def main() -> None:
    table = Table()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        touch_library = compile_c(ROOT / "Tests/EndToEnd/fingers.c", folder, "-shared", "-fPIC")
        compare_with_chromium(table, folder, rotation_arguments=sys.argv[1:])
        compare_with_plain_sdl(table, folder, touch_library)
        check_small_costs(table, touch_library)
        check_many_matches(table, touch_library)
    table.exit()


if __name__ == "__main__":
    main()
