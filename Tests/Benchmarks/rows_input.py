"""How soon a touch, a follow, a setting or a pin is on the screen, on a large day."""

import contextlib
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from console import PASSWORD, ConsoleClient
from fleet import free_port
from heavy_providers import ManyMatches
from kiosk_window import Point
from measured_program import MeasuredProgram, running
from program import set_options
from programs import BINARY, FONT, Tools, loaded_kiosk
from table import Table
from waiting import wait_until

TAPS = 400
CHANGES = 10


def tap(program: MeasuredProgram, point: Point) -> None:
    for kind in ("down", "up"):
        program.post_event(kind, *point)
        time.sleep(0.04)


def slow_touch_ms(program: MeasuredProgram, points: list[Point]) -> float:
    """The 99th percentile, from a finger's event until its frame is presented."""
    for point in points:
        tap(program, point)
    wait_until(lambda: len(program.latencies({"down", "up"})) == 2 * len(points), lambda: "a touch drew no frame")
    seconds = [latency.presented for latency in program.latencies({"down", "up"})]
    return 1000 * statistics.quantiles(seconds, n=100)[98]


def floor_touch_ms(tools: Tools) -> float:
    """Beside a kiosk that is taking in the matches, so that the machine is as busy."""
    with (
        contextlib.closing(ManyMatches(1500)) as provider,
        loaded_kiosk(provider, None, *set_options("scores.refresh=3", "display.mode=touch")),
        running([tools.floor, "touch", FONT], tools.touch_library) as floor,
    ):
        provider.is_changing = True
        floor.wait_for_frame()
        return slow_touch_ms(floor, [(600, 200)] * TAPS)


def kiosk_touch_ms(match_count: int, tools: Tools) -> float:
    """Over taps on tabs, prices and rows, while a changed reply arrives every three seconds."""
    # Tracing takes time, so the targets are found in a run of their own.
    with (
        contextlib.closing(ManyMatches(match_count)) as provider,
        loaded_kiosk(provider, None, "--screen", "odds", "--trace", "trace") as kiosk,
    ):
        targets = kiosk.scenes()[-1].targets
    first_price = next(point for name, point in targets.items() if name.startswith("pick:"))
    first_match_row = (600, 200)
    points = [targets["tab:odds"], first_price, targets["tab:live"], first_match_row]

    with (
        contextlib.closing(ManyMatches(match_count)) as provider,
        loaded_kiosk(provider, tools.touch_library, *set_options("scores.refresh=3", "display.mode=touch")) as kiosk,
    ):
        provider.is_changing = True
        milliseconds = slow_touch_ms(kiosk, points * (TAPS // len(points)))
        assert provider.replies_served["get_events"] > 8
        assert provider.replies_served["get_odds"] > 1
        return milliseconds


@contextlib.contextmanager
def kiosk_with_settings_file(tools: Tools, *arguments: str) -> Iterator[tuple[MeasuredProgram, Path, str]]:
    """With 1,500 matches and an administrator. It also yields the file, and the console's address."""
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(ManyMatches(1500)) as provider:
        address = f"127.0.0.1:{free_port()}"
        file = Path(folder) / "isport.conf"
        file.write_text(f"console.listen = {address}\ndisplay.seconds = 1h\n")
        places = ["--config", str(file), "--data-dir", folder]
        subprocess.run([BINARY, "admin", "ada", *places], input=PASSWORD, text=True, check=True, capture_output=True)
        with loaded_kiosk(provider, tools.touch_library, *places, *arguments, program=[BINARY]) as kiosk:
            yield kiosk, file, f"http://{address}"


def follow_ms(tools: Tools) -> float:
    points = []
    with kiosk_with_settings_file(tools, "--trace", "trace") as (kiosk, _, _):
        for prefix in ("tab:browse", "visit:teams", "letter:h", "follow:"):
            time.sleep(1)
            points.append(next(point for name, point in kiosk.scenes()[-1].targets.items() if name.startswith(prefix)))
            tap(kiosk, points[-1])
    *to_button, button = points

    with kiosk_with_settings_file(tools, *set_options("display.mode=touch")) as (kiosk, file, _):
        for point in to_button:
            tap(kiosk, point)
            time.sleep(1)
        start = time.monotonic()
        for change in range(CHANGES):
            tap(kiosk, button)
            time.sleep(1.5)
            assert ("Town" in file.read_text()) == (change % 2 == 0), "a tap did not follow or unfollow"
        return kiosk.longest_turn_ms(since=start)


def setting_and_pin_ms(tools: Tools) -> tuple[float, float]:
    with kiosk_with_settings_file(tools, *set_options("display.mode=tv")) as (kiosk, file, url):
        console = ConsoleClient(url).sign_in("ada")
        first_lines = file.read_text()

        def wait_for_its_frame(frames_before: int) -> None:
            time.sleep(1.5)
            assert len(kiosk.frame_log()) > frames_before, "a change drew no frame"

        start = time.monotonic()
        for change in range(CHANGES):
            frames = len(kiosk.frame_log())
            theme = "light" if change % 2 == 0 else "dark"
            file.write_text(f"{first_lines}display.theme = {theme}\nscores.favourites = Home Town {30 * change}\n")
            wait_for_its_frame(frames)
        setting_ms = kiosk.longest_turn_ms(since=start)

        start = time.monotonic()
        for change in range(CHANGES):
            frames = len(kiosk.frame_log())
            console.post("/wall/pin", match=3 * change + 3)
            wait_for_its_frame(frames)
            assert f"pin = {3 * change + 3}" in file.read_text(), "the pin was not saved"
        return setting_ms, kiosk.longest_turn_ms(since=start)


def check_touch(table: Table, tools: Tools) -> None:
    floor = table.measure(partial(floor_touch_ms, tools), tries=3)
    few, many = (table.measure(partial(kiosk_touch_ms, count, tools), tries=3) for count in (150, 1500))
    name = "Touch to frame, 99th percentile, 1,500 matches"
    table.row(name, f"{many:.1f} ms. Minimal program: {floor:.1f}", "5 ms", many <= 5, floor > 5)
    table.row("The same against 150 matches", f"{many / few:.2f}x of {few:.1f} ms", "1.2x", many <= 1.2 * few)


def check_changes(table: Table, tools: Tools) -> None:
    follow = table.measure(partial(follow_ms, tools), tries=3)
    setting, pin = table.measure(partial(setting_and_pin_ms, tools), tries=3)
    measured = f"{follow:.1f}, {setting:.1f} and {pin:.1f} ms"
    table.row("Latest frame at a follow, a setting and a pin", measured, "16 ms", max(follow, setting, pin) <= 16)
