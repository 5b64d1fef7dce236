"""Memory, start and CPU, beside Chromium and surf."""

import contextlib
import statistics
import time

from heavy_providers import LiveAfternoon, QuietMorning
from measured_program import running
from processes import Argument
from program import set_options
from programs import FONT, KIOSK, Tools
from table import Table

WALL = KIOSK + set_options("display.mode=tv")
STANDING = WALL + ["--screen", "live"]
# The work of starting is left out of what follows.
SETTLING_SECONDS = 5


def start_seconds(command: list[Argument]) -> float:
    with running(command) as program:
        return program.seconds_until_scores_show()


def standing_mib(command: list[Argument], seconds: int) -> float:
    with running(command) as program:
        program.seconds_until_scores_show()
        time.sleep(SETTLING_SECONDS)
        return program.usage_over(seconds).highest_mib


def cpu_percents(*commands: list[Argument]) -> list[float]:
    """Side by side, over two minutes."""
    with contextlib.ExitStack() as stack:
        programs = [stack.enter_context(running(command)) for command in commands]
        for program in programs:
            program.fill_screen_if_surf()
            program.seconds_until_scores_show()
        time.sleep(2 * SETTLING_SECONDS)
        before = [program.cpu_seconds() for program in programs]
        time.sleep(120)
        return [100 * (program.cpu_seconds() - used) / 120 for program, used in zip(programs, before)]


def rotation_peak_mib(arguments: list[str], provider: LiveAfternoon | None = None) -> float:
    """At a page a second, to get through every page and picture. A goal is scored at the provider, if there is one."""
    with running(WALL + arguments + set_options("display.seconds=1") + ["--trace", "trace"]) as kiosk:
        highest = kiosk.usage_over(45).highest_mib
        if provider:
            provider.score_goal()
        highest = max(highest, kiosk.usage_over(45).highest_mib)
        wanted = {"live", "match", "news"} | ({"goal"} if provider else set())
        shown = {scene.screen for scene in kiosk.scenes()}
        assert wanted <= shown, f"it showed only {shown}"
        return max(highest, kiosk.peak_memory())


def check_memory(table: Table, tools: Tools, other_provider: list[str]) -> None:
    def row(name: str, mib: float, share: int) -> None:
        table.row(
            name, f"{mib:.1f} MiB against {browser:.0f}: 1/{browser / mib:.1f}", f"1/{share}", share * mib <= browser
        )

    browser = table.measure(lambda: statistics.median(standing_mib(tools.chromium, 15) for _ in range(3)))
    with contextlib.closing(LiveAfternoon()) as provider:
        # Long enough for two polls, so that all the code that a standing board needs is counted.
        standing = table.measure(lambda: standing_mib(STANDING + (other_provider or provider.arguments()), 70))
    row("Memory, standing board", standing, 12)
    with contextlib.closing(LiveAfternoon()) as provider:
        peaks = [table.measure(lambda: rotation_peak_mib(provider.arguments(), provider))]
    if other_provider:
        peaks.append(table.measure(lambda: rotation_peak_mib(other_provider)))
    row("Memory, peak over a rotation with pictures and a goal", max(peaks), 9)


def check_start(table: Table, tools: Tools, other_provider: list[str]) -> None:
    def medians() -> list[float]:
        runs = [[start_seconds(command) for command in commands] for _ in range(9)]
        return [statistics.median(column) for column in zip(*runs)]

    # The browser reads its page from a file, so the target is for a kiosk that has nothing to fetch either.
    with contextlib.closing(LiveAfternoon()) as provider:
        commands = [
            tools.chromium,
            STANDING + ["--demo"],
            STANDING + (other_provider or provider.arguments()),
            [tools.floor, "board", FONT, f"{provider.url}/rss.xml"],
        ]
        browser, demo, fetching, floor = table.measure(medians, tries=3)
    measured = f"{demo:.3f} s against {browser:.2f}: 1/{browser / demo:.1f}"
    measured += f". Fetching first: {fetching:.3f} s, 1/{browser / fetching:.1f}; the minimal program, {floor:.3f} s"
    table.row("Start to first board", measured, "1/10", 10 * demo <= browser)


def check_cpu(table: Table, tools: Tools, other_provider: list[str]) -> None:
    with contextlib.closing(QuietMorning()) as provider:
        resting = STANDING + provider.arguments() + set_options("display.seconds=1h")
        kiosk, surf = table.measure(lambda: cpu_percents(resting, tools.surf))
    measured = f"{kiosk:.3f} % of a core against surf's {surf:.3f}"
    table.row("CPU at rest, nothing in play", measured, "surf's, or 0.03 %", kiosk <= max(surf, 0.03))
    with contextlib.closing(LiveAfternoon()) as provider:
        (rotating,) = table.measure(lambda: cpu_percents(WALL + (other_provider or provider.arguments())))
    table.row("CPU, rotating with matches live, movement on", f"{rotating:.2f} %", "2 %", rotating <= 2)
