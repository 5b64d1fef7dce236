"""What drawing costs: a repaint beside plain SDL, a frame of movement, and frames that should not be drawn at all."""

import contextlib
import resource
import statistics
import subprocess
import time
from functools import partial
from pathlib import Path

from heavy_providers import ManyMatches
from measured_program import running
from program import set_options
from programs import BINARY, FONT, KIOSK, Tools, loaded_kiosk
from table import Table
from waiting import TIMEOUT_SECONDS, wait_until

SCREENS = "live match goals cards lineups stats odds prices slip cover table upnext news article goal".split()


def plain_sdl_repaint_ms(program: Path) -> float:
    with running([program, "repaint", FONT]) as plain_sdl:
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


def check_frames(table: Table, tools: Tools) -> None:
    library = tools.touch_library
    plain_ms = table.measure(partial(plain_sdl_repaint_ms, tools.floor), tries=3)
    times = {screen: table.measure(partial(repaint_ms, screen, library), tries=3) for screen in SCREENS}
    slowest = max(times, key=times.__getitem__)
    ratio = times[slowest] / plain_ms
    measured = f"{times[slowest]:.1f} ms (`{slowest}`) against {plain_ms:.1f} for plain SDL: {ratio:.1f}x"
    table.row("Full repaint, heaviest screen", measured, "2x", ratio <= 2)

    movements = table.measure(partial(movements_ms, library))
    costs = [cost for movement in movements for cost in movement[1:]]
    slow_ms = statistics.quantiles(costs, n=100)[98]
    measured = f"{slow_ms:.1f} ms; the median is {statistics.median(costs):.1f}, and the worst {max(costs):.1f}"
    measured += f". The first of each takes {statistics.median(movement[0] for movement in movements):.1f}"
    table.row("A frame of movement, 99th percentile", measured, "8 ms", slow_ms <= 8)

    # On the wall's face, more matches in play than the page and the strip hold would take turns in the strip.
    faces = (("touch", 150), ("tv", 30))
    work = [table.measure(partial(work_for_unchanged_replies, mode, count, library)) for mode, count in faces]
    frames, files = (sum(column) for column in zip(*work))
    table.row("Ten unchanged replies", f"{frames} frames, {files} files written", "none", frames == 0 and files == 0)

    pricing_ms = table.measure(largest_system_ms)
    table.row("Pricing the largest system, 6 of 12", f"{pricing_ms:.1f} ms", "a frame, 16 ms", pricing_ms < 16)
